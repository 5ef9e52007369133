package terminalwordle.games.wordle.solver;

import java.util.Optional;

/**
 * Branch and bound for the fewest guesses in total over a position's answers. One for each thread.
 *
 * <p>A cost is exact when it is below the budget that was given; otherwise it is only a lower bound that reaches the
 * budget. The order of guesses depends on the position alone, and the first best one wins, so neither costs nor choices
 * depend on what the memo happens to hold.
 */
final class Search {
    static final int IMPOSSIBLE = 1 << 24;

    /** The favourites are picked, by a finer estimate, from this many times as many least wasteful guesses. */
    private static final int SHORTLIST_FACTOR = 6;

    /** The guesses that are tried first at each step and, unless the search is exhaustive, the only ones. */
    private static final int FAVOURITES = 12;

    /** Up to this many answers, one of them often splits the rest well enough to spare ranking every guess. */
    private static final int FEW_ANSWERS = 20;

    /** From this many answers, bounding the guesses is quicker than ranking them. */
    private static final int MANY_ANSWERS = 64;

    private final SearchSpace space;
    private final Memo memo;
    private final boolean exhaustive;
    private final Optional<GroupBounds> bounds;
    private final Splitter splitter;
    private final GuessScorer scorer;
    private final long[] leastBySize;
    private final long[] likelyBySize;

    Search(SearchSpace space, Memo memo, boolean exhaustive, Optional<GroupBounds> bounds) {
        this.bounds = bounds;
        this.space = space;
        this.memo = memo;
        this.exhaustive = exhaustive;
        splitter = new Splitter(space);
        scorer = new GuessScorer(space, splitter);
        leastBySize = new long[space.answers.size() + 1];
        likelyBySize = new long[leastBySize.length];
        for (int size = 1; size < leastBySize.length; size++) {
            leastBySize[size] = least(size);
            // In thousandths: the tries per answer grow with the logarithm of a group's size.
            likelyBySize[size] =
                    Math.round(1000 * (least(size) + 0.15 * (size - 1) * StrictMath.log(Math.max(1, size / 2.0))));
        }
    }

    /** At best one answer is guessed at once, and every other on the second try. */
    private static int least(int answers) {
        return 2 * answers - 1;
    }

    int cost(Position position, int budget) {
        return solve(position, budget).cost();
    }

    /** The best guess in a position that can be won. */
    int choice(Position position) {
        return solve(position, IMPOSSIBLE).guess();
    }

    private Memo.Known solve(Position position, int budget) {
        Memo.Known known = survey(position);
        if (known.settled() || known.cost() >= budget) {
            return known;
        }
        GuessOrder choices = choices(position, FAVOURITES);
        int best = budget;
        int bestGuess = Memo.NO_GUESS;
        while (best > known.cost()) {
            int guess = choices.next(best - least(position.size()));
            if (guess < 0) {
                break;
            }
            int cost = costOf(position, guess, best);
            if (cost < best) {
                best = cost;
                bestGuess = guess;
            }
        }
        return memo.put(position, new Memo.Known(best, bestGuess));
    }

    GuessOrder choices(Position position, int favourites) {
        RankedGuesses ranking = scorer.rank(position);
        return new GuessOrder(
                ranking,
                favourites,
                favourites * SHORTLIST_FACTOR,
                exhaustive,
                guess -> splitter.sum(guess, position.answers, likelyBySize));
    }

    /** The cost of starting with a given guess. It tightens its bound in ever dearer steps, and stops when it can. */
    int costOf(Position position, int guess, int budget) {
        int[][] groups = splitter.split(guess, position.answers, position.tries > 2 ? 3 : position.tries);
        if (groups.length > 0 && (position.tries <= 2 || groups[0].length == position.size())) {
            return IMPOSSIBLE;
        }
        int total = position.size() + (int) splitter.sum(guess, position.answers, leastBySize);
        Position[] outcomes = new Position[groups.length];
        int[] costs = new int[groups.length];
        for (int i = 0; i < groups.length && total < budget; i++) {
            outcomes[i] = space.after(position, space.guesses.get(guess), groups[i]);
            costs[i] = least(groups[i].length);
            Optional<Memo.Known> known = memo.get(outcomes[i]);
            total += known.isPresent() ? raise(costs, i, known.get().cost()) : 0;
        }
        for (int i = 0; i < groups.length && total < budget; i++) {
            total += raise(costs, i, survey(outcomes[i]).cost());
        }
        for (int i = 0; i < groups.length && total < budget; i++) {
            total += raise(costs, i, cost(outcomes[i], budget - total + costs[i]));
        }
        return Math.min(total, IMPOSSIBLE);
    }

    /** Tightens one bound, and returns by how much. */
    private static int raise(int[] bounds, int i, int bound) {
        int gain = Math.max(0, bound - bounds[i]);
        bounds[i] += gain;
        return gain;
    }

    /** What can be known without looking further than one guess ahead. */
    private Memo.Known survey(Position position) {
        int size = position.size();
        if (position.tries < Math.min(size, 2)) {
            return new Memo.Known(IMPOSSIBLE, Memo.NO_GUESS);
        }
        if (size <= 2) {
            return new Memo.Known(least(size), space.asGuess(position.answers[0]));
        }
        Optional<Memo.Known> known = memo.get(position);
        return known.isPresent() ? known.get() : memo.put(position, leastWasteful(position));
    }

    private Memo.Known leastWasteful(Position position) {
        int size = position.size();

        if (position.tries == 2 && !scorer.canTellApart(position)) {
            return new Memo.Known(IMPOSSIBLE, Memo.NO_GUESS);
        }
        int guess = Memo.NO_GUESS;
        int waste = size;
        // Only an answer can waste nothing, so an answer that wastes at most one cannot be beaten.
        for (int i = 0; i < size && waste > 0 && size <= FEW_ANSWERS; i++) {
            int wasted = size - splitter.countGroups(space.asGuess(position.answers[i]), position.answers);
            if (wasted < waste) {
                waste = wasted;
                guess = space.asGuess(position.answers[i]);
            }
        }
        if (size >= MANY_ANSWERS && bounds.isPresent()) {
            GroupBounds.Least least = bounds.get().least(position);
            guess = least.guess();
            waste = least.waste();
        } else if (waste > 1 || (waste == 1 && position.tries == 2)) {
            RankedGuesses ranking = scorer.rank(position);
            guess = ranking.next();
            waste = ranking.waste();
        }
        boolean reached = splitter.split(guess, position.answers, Math.min(3, position.tries)).length == 0;

        return new Memo.Known(least(size) + waste, reached ? guess : Memo.NO_GUESS);
    }
}
