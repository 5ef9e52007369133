package terminalwordle.games.wordle.solver;

import java.util.Arrays;

/** Splits answers into the groups that a guess cannot tell apart. It reuses its arrays, so each thread has its own. */
final class Splitter {
    private final SearchSpace space;
    private final int[] colours;
    private final int[] sizes;
    private final int[] patterns;
    private final int[][] groups;

    Splitter(SearchSpace space) {
        this.space = space;
        colours = new int[space.answers.size()];
        patterns = new int[space.answers.size() + 1];
        sizes = new int[space.colourings.patterns()];
        groups = new int[space.colourings.patterns()][];
    }

    /** Counts the answers of each pattern into {@code sizes}, lists the patterns met, and returns how many there are. */
    private int tally(int guess, int[] answers) {
        Workers.stopIfCancelled();
        space.colourings.colour(guess, answers, colours);
        int found = 0;
        for (int i = 0; i < answers.length; i++) {
            patterns[found] = colours[i];
            // Adds one for a new pattern, without a branch that the processor could not predict.
            found += (sizes[colours[i]]++ - 1) >>> 31;
        }
        return found;
    }

    private void forget(int found) {
        for (int i = 0; i < found; i++) {
            sizes[patterns[i]] = 0;
        }
    }

    int countGroups(int guess, int[] answers) {
        int found = tally(guess, answers);
        forget(found);
        return found;
    }

    /** The sum of {@code costBySize} over the groups that the guess leaves unsolved. */
    long sum(int guess, int[] answers, long[] costBySize) {
        int found = tally(guess, answers);
        sizes[space.colourings.solved()] = 0;
        long sum = 0;
        for (int i = 0; i < found; i++) {
            sum += costBySize[sizes[patterns[i]]];
        }
        forget(found);
        return sum;
    }

    /** The unsolved groups of at least {@code smallest} answers, largest first. */
    int[][] split(int guess, int[] answers, int smallest) {
        int found = tally(guess, answers);
        sizes[space.colourings.solved()] = 0;
        int[][] kept = new int[found][];
        int count = 0;
        for (int i = 0; i < found; i++) {
            int size = sizes[patterns[i]];
            if (size < smallest) {
                sizes[patterns[i]] = 0;
                continue;
            }
            int place = count++;
            for (; place > 0 && kept[place - 1].length < size; place--) {
                kept[place] = kept[place - 1];
            }
            kept[place] = new int[size];
            groups[patterns[i]] = kept[place];
        }
        for (int i = answers.length - 1; i >= 0; i--) {
            if (sizes[colours[i]] > 0) {
                groups[colours[i]][--sizes[colours[i]]] = answers[i];
            }
        }
        return Arrays.copyOf(kept, count);
    }
}
