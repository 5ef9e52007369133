package terminalwordle.wordle;

/** What is known about a letter, from least to most. */
public enum Mark {
    NONE,
    GRAY,
    YELLOW,
    GREEN;

    public Mark best(Mark other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
