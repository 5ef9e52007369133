package terminalwordle.solver;

/** How many of the most promising guesses the search tries at each step. */
enum Breadth {
    /** For answers while a player waits. */
    QUICK,
    WIDE,
    /** Every guess that a lower bound does not rule out, so the result is proven. */
    EXHAUSTIVE;

    int favourites(int answers) {
        if (this == QUICK) {
            return answers > 60 ? 1 : 3;
        }
        return 12;
    }
}
