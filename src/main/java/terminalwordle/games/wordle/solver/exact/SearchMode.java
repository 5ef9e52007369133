package terminalwordle.games.wordle.solver.exact;

/** How many of the guesses in each position a search is prepared to try. */
public enum SearchMode {
    /** Only the most promising few are tried. The result is good, but it is not proven to be the best. */
    QUICK,
    /** No guess is left out unless a bound rules it out, so the result is proven to be the best. */
    EXACT
}
