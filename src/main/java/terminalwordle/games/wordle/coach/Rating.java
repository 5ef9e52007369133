package terminalwordle.games.wordle.coach;

import java.util.List;
import terminalwordle.games.wordle.rules.Clue;

/** The coach's verdict on one guess. Skill and luck run from 0 to 99. {@code choice} is the guess itself, if as good. */
public record Rating(
        List<Clue> earlier, Clue clue, Candidates before, Suggestion played, Suggestion choice, boolean lastTry) {
    public static final int TOP_SCORE = 99;

    /** A guess that gives away less than this, in tries, is as good as the coach's for any person's purposes. */
    private static final double TRIFLE = 0.05;

    private static final int LEAST_FOR_A_POSSIBLE_ANSWER = 10;

    /** The expected tries that the guess gave away. On the last try, the share of the best chance to win. */
    public double cost() {
        return Math.max(0, lastTry ? 1 - (1 - played.risk()) / (1 - choice.risk()) : played.rated() - choice.rated());
    }

    public boolean sound() {
        return cost() < TRIFLE;
    }

    public boolean couldWin() {
        return before.chanceOf(clue.guess()) > 0;
    }

    public int skill() {
        return (int) Math.max(couldWin() ? LEAST_FOR_A_POSSIBLE_ANSWER : 0, Math.round(TOP_SCORE * (1 - cost())));
    }

    /** The words that were left afterwards. */
    public int after() {
        return clue.solved()
                ? 0
                : (int) before.words().stream().filter(clue::fits).count();
    }

    /** The chance of colours that would have left more to find than these did, counting ties as half. */
    public int luck() {
        List<Candidates.Group> groups = before.split(clue.guess());
        double left = groups.stream()
                .filter(group -> group.clue().colours() == clue.colours())
                .mapToDouble(Rating::left)
                .sum();
        double unluckier = 0;
        for (Candidates.Group group : groups) {
            double more = left(group) - left;
            unluckier += Math.abs(more) < 1e-9 ? group.chance() / 2 : more > 0 ? group.chance() : 0;
        }
        return (int) Math.round(TOP_SCORE * unluckier + 1e-9);
    }

    private static double left(Candidates.Group group) {
        return group.clue().solved() ? 0 : group.chance();
    }

    /** Whether it only took the one word that was left, which shows neither skill nor luck. */
    boolean forced() {
        return before.size() == 1 && clue.solved();
    }
}
