package terminalwordle.games.wordle.coach;

import terminalwordle.games.wordle.rules.Clue;

/** The coach's verdict on one guess. Skill and luck run from 0 to 99. */
public record Rating(Clue clue, int before, int after, Suggestion played, Suggestion choice, int skill, int luck) {

    /** The expected tries that the guess gave away. */
    public double cost() {
        return Math.max(0, played.expectedTries() - choice.expectedTries());
    }
}
