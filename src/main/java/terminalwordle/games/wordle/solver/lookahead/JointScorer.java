package terminalwordle.games.wordle.solver.lookahead;

import java.util.Arrays;
import java.util.List;
import terminalwordle.games.wordle.solver.Colourings;

/**
 * Scores a guess on several boards at once, by what it tells on each and by its chance of solving one. It reuses its
 * arrays, so each thread has its own.
 */
final class JointScorer {
    /** Solving a board at once is worth about as much as learning this many bits. */
    private static final double BITS_FOR_A_WIN = 4;

    private static final double BITS_PER_NAT = 1 / StrictMath.log(2);

    private final Colourings colourings;
    private final double[] weights;
    private final int[] colours;
    private final int[] patterns;

    /** For each pattern, the total weight of the answers that give it. It is all zeros between scores. */
    private final double[] weightOfPattern;

    JointScorer(Colourings colourings, double[] weights) {
        this.colourings = colourings;
        this.weights = weights;
        colours = new int[weights.length];
        patterns = new int[weights.length];
        weightOfPattern = new double[colourings.patterns()];
    }

    /** Each board is given as the answers that it may have. A higher score is better. */
    double score(int guess, List<int[]> boards) {
        double score = 0;
        for (int[] answers : boards) {
            score += score(guess, answers);
        }
        return score;
    }

    private double score(int guess, int[] answers) {
        colourings.colour(guess, answers, colours);
        int groups = 0;
        double total = 0;
        for (int i = 0; i < answers.length; i++) {
            if (weightOfPattern[colours[i]] == 0) {
                patterns[groups] = colours[i];
                groups++;
            }
            weightOfPattern[colours[i]] += weights[answers[i]];
            total += weights[answers[i]];
        }
        double chanceToWin = weightOfPattern[colourings.solved()] / total;
        double entropy = 0;
        for (int group = 0; group < groups; group++) {
            double chance = weightOfPattern[patterns[group]] / total;
            entropy -= chance * Math.log(chance);
            weightOfPattern[patterns[group]] = 0;
        }
        return BITS_PER_NAT * entropy + BITS_FOR_A_WIN * chanceToWin;
    }

    /** Returns the answers that give a guess the same colours as the true answer does. */
    int[] narrowed(int[] answers, int guess, int truth) {
        colourings.colour(guess, new int[] {truth}, colours);
        int seen = colours[0];
        colourings.colour(guess, answers, colours);
        int[] kept = new int[answers.length];
        int count = 0;
        for (int i = 0; i < answers.length; i++) {
            if (colours[i] == seen) {
                kept[count] = answers[i];
                count++;
            }
        }
        return Arrays.copyOf(kept, count);
    }
}
