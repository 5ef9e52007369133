package terminalwordle.games.wordle.solver.exact;

import java.util.Optional;
import terminalwordle.games.wordle.solver.GuessScorer;
import terminalwordle.games.wordle.solver.Memo;
import terminalwordle.games.wordle.solver.Position;
import terminalwordle.games.wordle.solver.RankedGuesses;
import terminalwordle.games.wordle.solver.SearchSpace;
import terminalwordle.games.wordle.solver.Splitter;

/**
 * Finds the <i>cost</i> of a position, which is the fewest guesses that find all its answers, added up over one game for
 * each answer. A search reuses its arrays, so each thread has its own.
 *
 * <p>The cost of a guess is one for each answer, plus the cost of each group that it leaves. The cost of a position is
 * that of its best guess. Trying every guess at every step would never end, so the search is by <i>branch and bound</i>.
 * Each call has a <i>budget</i>, which is the cost of the best alternative found so far. It also keeps a lower bound on
 * its own cost, and gives up as soon as that reaches the budget. So a cost that it returns is exact when it is below the
 * budget, and otherwise is only a lower bound.
 *
 * <p>The order of guesses depends on the position alone, and the first best one wins, so neither costs nor choices
 * depend on what the memo happens to hold.
 */
final class Search {
    /** The cost of a position that cannot be won. It is above any real cost, yet a few can be added without overflow. */
    static final int IMPOSSIBLE = 1 << 24;

    /** This many guesses are tried at each step of a quick search. */
    private static final int FAVOURITES = 12;

    /** Up to this many answers, one of them often splits the rest well enough to spare ranking every guess. */
    private static final int FEW_ANSWERS = 20;

    /** From this many answers, bounding the guesses is quicker than ranking them. */
    private static final int MANY_ANSWERS = 64;

    /** A group of one or two answers needs no search if there are tries enough, since they are guessed in turn. */
    private static final int SMALLEST_SEARCHED = 3;

    /** The tries that an answer is likely to take grow with the logarithm of its group's size, at about this rate. */
    private static final double GROWTH_RATE = 0.15;

    private static final int THOUSANDTHS = 1000;

    private final SearchSpace space;
    private final Memo memo;
    private final SearchMode mode;
    private final Optional<GroupBounds> bounds;
    private final Splitter splitter;
    private final GuessScorer scorer;

    /** The least that a group of each size can cost. */
    private final long[] leastBySize;

    /** What a group of each size is likely to cost, in thousandths of a guess. */
    private final long[] likelyBySize;

    Search(SearchSpace space, Memo memo, SearchMode mode, Optional<GroupBounds> bounds) {
        this.space = space;
        this.memo = memo;
        this.mode = mode;
        this.bounds = bounds;
        splitter = new Splitter(space);
        scorer = new GuessScorer(space, splitter);
        leastBySize = new long[space.answers.size() + 1];
        likelyBySize = new long[leastBySize.length];
        for (int size = 1; size < leastBySize.length; size++) {
            double extra = GROWTH_RATE * (size - 1) * StrictMath.log(Math.max(1, size / 2.0));
            leastBySize[size] = least(size);
            likelyBySize[size] = Math.round(THOUSANDTHS * (least(size) + extra));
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
        // A guess that reaches the known lower bound cannot be beaten, so it ends the loop.
        while (best > known.cost()) {
            int wasteLimit = best - least(position.size());
            int guess = choices.next(wasteLimit);
            if (guess == Memo.NO_GUESS) {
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
        GuessOrder.Estimate likelyCost = guess -> splitter.sum(guess, position.answers, likelyBySize);
        return new GuessOrder(ranking, favourites, mode, likelyCost);
    }

    /**
     * The cost of starting with a given guess. The total starts as a lower bound from the sizes of the groups alone. It
     * is then raised in three rounds, each slower than the last, so most guesses reach the budget before the slowest.
     */
    int costOf(Position position, int guess, int budget) {
        int[][] groups = openGroups(position, guess);
        if (groups.length > 0) {
            boolean outOfTries = position.tries <= 2;
            boolean tellsNothing = groups[0].length == position.size();
            if (outOfTries || tellsNothing) {
                return IMPOSSIBLE;
            }
        }
        int total = position.size() + (int) splitter.sum(guess, position.answers, leastBySize);
        Position[] outcomes = new Position[groups.length];
        int[] costs = new int[groups.length];

        // The first round uses what the memo already knows of each group.
        for (int i = 0; i < groups.length && total < budget; i++) {
            outcomes[i] = space.after(position, space.guesses.get(guess), groups[i]);
            costs[i] = least(groups[i].length);
            Optional<Memo.Known> known = memo.get(outcomes[i]);
            if (known.isPresent()) {
                total += raise(costs, i, known.get().cost());
            }
        }
        // The second round looks one guess ahead in each group.
        for (int i = 0; i < groups.length && total < budget; i++) {
            total += raise(costs, i, survey(outcomes[i]).cost());
        }
        // The third round solves each group, within what the other groups leave of the budget.
        for (int i = 0; i < groups.length && total < budget; i++) {
            int groupBudget = budget - total + costs[i];
            total += raise(costs, i, cost(outcomes[i], groupBudget));
        }
        return Math.min(total, IMPOSSIBLE);
    }

    /** The groups that a guess leaves, largest first, without those that can simply be guessed in the tries left. */
    private int[][] openGroups(Position position, int guess) {
        return splitter.split(guess, position.answers, Math.min(SMALLEST_SEARCHED, position.tries));
    }

    /** Raises one lower bound if the new bound is higher, and returns by how much it rose. */
    private static int raise(int[] bounds, int i, int bound) {
        int gain = Math.max(0, bound - bounds[i]);
        bounds[i] += gain;
        return gain;
    }

    /** What can be known without looking further than one guess ahead. */
    private Memo.Known survey(Position position) {
        int size = position.size();
        int triesNeeded = Math.min(size, 2);
        if (position.tries < triesNeeded) {
            return new Memo.Known(IMPOSSIBLE, Memo.NO_GUESS);
        }
        if (size <= 2) {
            return new Memo.Known(least(size), space.asGuess(position.answers[0]));
        }
        Optional<Memo.Known> known = memo.get(position);
        if (known.isPresent()) {
            return known.get();
        }
        return memo.put(position, leastWasteful(position));
    }

    /**
     * The lower bound that the least wasteful guess gives. If that guess leaves no group that needs a search, it reaches
     * the bound, and the position is settled.
     */
    private Memo.Known leastWasteful(Position position) {
        if (position.tries == 2 && !scorer.canTellApart(position)) {
            return new Memo.Known(IMPOSSIBLE, Memo.NO_GUESS);
        }
        int size = position.size();
        int guess = Memo.NO_GUESS;
        int waste = size;
        if (size <= FEW_ANSWERS) {
            for (int i = 0; i < size && waste > 0; i++) {
                int answer = space.asGuess(position.answers[i]);
                int wasted = size - splitter.countGroups(answer, position.answers);
                if (wasted < waste) {
                    waste = wasted;
                    guess = answer;
                }
            }
        }
        // Only an answer can waste nothing, so an answer that wastes at most one cannot be beaten. But one that wastes
        // one leaves a pair of words, and with two tries left there is no time for both.
        boolean goodEnough = waste == 0 || (waste == 1 && position.tries != 2);
        if (size >= MANY_ANSWERS && bounds.isPresent()) {
            GroupBounds.Least least = bounds.get().least(position);
            guess = least.guess();
            waste = least.waste();
        } else if (!goodEnough) {
            RankedGuesses ranking = scorer.rank(position);
            guess = ranking.next();
            waste = ranking.waste();
        }
        int bound = least(size) + waste;
        if (openGroups(position, guess).length > 0) {
            return new Memo.Known(bound, Memo.NO_GUESS);
        }
        return new Memo.Known(bound, guess);
    }
}
