package terminalwordle.games.wordle.coach;

/** A guess, the tries to expect from it on, itself included, and the chance of losing all the same. */
public record Suggestion(String word, double expectedTries, double risk) {
    /** What a loss counts for in a rating, in tries. A rating is milder than the search, which shuns every risk. */
    private static final int LOSS = 4;

    double rated() {
        return expectedTries + LOSS * risk;
    }
}
