package terminalwordle.games.wordle.coach;

/** A guess, and the guesses that it takes in total, itself included, to find each of the answers that still fit. */
public record Suggestion(String word, int total, int answers) {

    public double expectedTries() {
        return (double) total / answers;
    }
}
