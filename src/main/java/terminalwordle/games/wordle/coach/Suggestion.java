package terminalwordle.games.wordle.coach;

import terminalwordle.base.JsonObject;

/**
 * A guess, and what to expect from it if the rest of the game is played well.
 *
 * @param expectedTries the tries to expect from here on, this one included
 * @param risk the chance of losing all the same
 */
public record Suggestion(String word, double expectedTries, double risk) {
    /** What a loss counts for in a rating, in tries. A rating is milder than the search, which shuns every risk. */
    private static final int LOSS = 4;

    private static final int DECIMALS = 4;

    /** The expected tries and the risk as one figure, in tries, by which guesses are rated. Less is better. */
    public double rated() {
        return expectedTries + LOSS * risk;
    }

    public JsonObject json() {
        return new JsonObject()
                .with("word", word)
                .withDecimal("expectedGuesses", expectedTries, DECIMALS)
                .withDecimal("risk", risk, DECIMALS);
    }
}
