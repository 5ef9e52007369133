package terminalwordle.games.wordle.solver;

/** How many of the most promising guesses the search tries at each step. */
public enum Breadth {
    /** For answers while a player waits. */
    QUICK,
    WIDE,
    /** Every guess that a lower bound does not rule out, so the result is proven. */
    EXHAUSTIVE;

    /** The most answers that guesses are ranked on. Longer words have more patterns, and so need a larger sample. */
    int sample(int length) {
        return this != QUICK ? Integer.MAX_VALUE : length <= 5 ? 100 : 250;
    }

    int favourites(int answers) {
        if (this == QUICK) {
            return answers > 60 ? 1 : 3;
        }
        return 12;
    }
}
