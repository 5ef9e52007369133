package terminalwordle.words;

/** How well an ordinary player knows a word, from best to worst. */
public enum Familiarity {
    BASIC,
    FREQUENT,
    COMMON,
    KNOWN,
    SELDOM_HEARD,
    NOT_FOR_CLASS,
    RECENT,
    RARE;

    /** In SCOWL up to size 50, the words of an ordinary spelling checker. */
    public boolean everyday() {
        return compareTo(NOT_FOR_CLASS) <= 0;
    }

    /** Good to offer unasked: everyday, heard in speech, and fit for a classroom. */
    public boolean wellKnown() {
        return compareTo(KNOWN) <= 0;
    }
}
