package terminalwordle.games.wordle.solver;

import java.util.Arrays;
import java.util.List;

/**
 * A quick search for few tries and no losses, where some answers are likelier than others. The answers are numbered
 * from the likeliest down, so each group starts with its likeliest. One for each thread.
 */
final class WeightedSearch {
    /** Guesses are ranked on at most this many of a group's answers. */
    private static final int SAMPLE = 40;

    /** Answers far less likely than the likeliest do not count in that ranking, until the tries run short. */
    private static final double NEGLIGIBLE = 0.05;

    private static final int FEW_TRIES = 3;
    private static final int LIKELIEST_TRIED = 4;
    private static final int SMALL_GROUP = 12;

    /** The further tries that each answer but the likeliest takes, by the number of answers in its group. */
    private static final double[] GROWTH = growth();

    private final SearchSpace space;
    private final double[] chances;
    private final Splitter splitter;
    private final GuessScorer scorer;
    private final int[] colours;
    private final int[] patterns;
    private final double[] sums;
    private final double[] tops;

    WeightedSearch(SearchSpace space, double[] chances) {
        this.space = space;
        this.chances = chances;
        splitter = new Splitter(space);
        scorer = new GuessScorer(space, splitter);
        colours = new int[chances.length];
        patterns = new int[chances.length];
        tops = new double[chances.length];
        sums = new double[space.colourings.patterns()];
    }

    private static double[] growth() {
        double[] growth = new double[512];
        for (int size = 0; size < growth.length; size++) {
            growth[size] = 0.17 * StrictMath.log(Math.max(1, size / 2.0));
        }
        return growth;
    }

    /** The cost of playing a position well. */
    Cost cost(Position position) {
        double all = sum(position.answers);
        double likeliest = chances[position.answers[0]];
        if (position.tries <= 1) {
            return position.tries == 0 ? new Cost(0, all) : new Cost(all, all - likeliest);
        }
        Cost least = new Cost(2 * all - likeliest, 0);
        if (position.size() <= 2
                || splitter.countGroups(space.asGuess(position.answers[0]), position.answers) == position.size()) {
            return least;
        }
        List<Integer> guesses = promising(position);
        Cost best = costOf(position, guesses.get(0));
        for (int i = 1; i < guesses.size() && (best.losses() > 0 || (i == 1 && position.size() <= SMALL_GROUP)); i++) {
            Cost other = costOf(position, guesses.get(i));
            best = other.total() < best.total() ? other : best;
        }
        return best;
    }

    private Cost costOf(Position position, int guess) {
        Cost cost = new Cost(sum(position.answers), 0);
        for (int[] group : splitter.split(guess, position.answers, 1)) {
            cost = cost.plus(cost(space.after(position, space.guesses.get(guess), group)));
        }
        return cost;
    }

    /** The best few, by estimate, of the likeliest answers and of the guesses that tell the most answers apart. */
    private List<Integer> promising(Position position) {
        int[] answers = position.answers;
        int counted = Math.min(SAMPLE, answers.length);
        while (position.tries > FEW_TRIES && chances[answers[counted - 1]] < NEGLIGIBLE * chances[answers[0]]) {
            counted--;
        }
        Shortlist shortlist = new Shortlist(position.size() <= SAMPLE ? 3 : 1);
        for (int i = 0; i < Math.min(LIKELIEST_TRIED, answers.length); i++) {
            shortlist.offer(space.asGuess(answers[i]), estimate(space.asGuess(answers[i]), answers, position.tries));
        }
        RankedGuesses ranked =
                scorer.rank(new Position(Arrays.copyOf(answers, counted), position.tries, position.demands));
        for (int left = counted > 2 ? 4 + counted : 0; left > 0; left--) {
            int guess = ranked.next();
            if (guess >= 0) {
                shortlist.offer(guess, estimate(guess, answers, position.tries));
            }
        }
        return shortlist.guesses();
    }

    /** Roughly what the groups that a guess leaves will cost. It is infinite for a guess that tells nothing. */
    double estimate(int guess, int[] answers, int tries) {
        Workers.stopIfCancelled();
        space.colourings.colour(guess, answers, colours);
        int groups = 0;
        for (int i = 0; i < answers.length; i++) {
            if (sums[colours[i]] == 0) {
                tops[groups] = chances[answers[i]];
                patterns[groups++] = colours[i];
            }
            sums[colours[i]] += chances[answers[i]];
        }
        double estimate = 0;
        for (int group = 0; group < groups; group++) {
            double all = sums[patterns[group]];
            sums[patterns[group]] = 0;
            estimate += patterns[group] == space.colourings.solved() ? 0 : estimate(all, tops[group], tries - 1);
        }
        return groups == 1 && patterns[0] != space.colourings.solved() ? Double.POSITIVE_INFINITY : estimate;
    }

    private static double estimate(double all, double likeliest, int tries) {
        double others = all - likeliest;
        if (tries <= 1) {
            return tries == 0 ? Cost.LOSS * all : all + Cost.LOSS * others;
        }
        return all + others * (1 + GROWTH[(int) Math.min(GROWTH.length - 1, all / likeliest + 0.5)]);
    }

    double sum(int[] answers) {
        double sum = 0;
        for (int answer : answers) {
            sum += chances[answer];
        }
        return sum;
    }
}
