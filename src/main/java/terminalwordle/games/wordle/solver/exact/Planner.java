package terminalwordle.games.wordle.solver.exact;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import terminalwordle.base.Lists;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.solver.Memo;
import terminalwordle.games.wordle.solver.Position;
import terminalwordle.games.wordle.solver.SearchSpace;

/**
 * Builds a whole strategy. It first has the threads search for the best opener, or check the one that was asked for.
 * Then it walks down the tree from that opener, and writes out the guesses that find each answer. The result depends on
 * neither timing nor the number of threads.
 */
public final class Planner {
    private static final int OPENERS_TRIED = 10;

    /** A problem is small if its answers times its guesses are at most this. */
    private static final int SMALL_PROBLEM = 50_000;

    /** With no more tries than this, the search is too shallow to repay preparing {@link GroupBounds}. */
    private static final int FEW_TRIES = 3;

    /** Hears of each finished piece of work. It may be called from any thread. */
    public interface Progress {
        void advance(int done, int outOf);

        /** This is called now and then, so that a long piece is seen to be under way. */
        default void searched(long positions) {}
    }

    /** What an opener costs, and its rank in the order in which the openers are tried. */
    private record OpenerCost(int cost, int rank) {
        /** The cheaper of the two is better. The rank settles a tie, so that it does not matter which finished first. */
        OpenerCost better(OpenerCost other) {
            if (cost != other.cost) {
                return cost < other.cost ? this : other;
            }
            return rank < other.rank ? this : other;
        }

        /** The opener of some rank takes the lead if it costs less than this. For an earlier one, a tie is enough. */
        int budgetFor(int otherRank) {
            if (otherRank < rank) {
                return cost + 1;
            }
            return cost;
        }
    }

    private final SearchSpace space;
    private final Position start;
    private final int threads;
    private final Progress progress;

    /** The guesses are in alphabetical order, and the answers are among them. */
    public Planner(List<String> answers, List<String> guesses, Rules rules, int threads, Progress progress) {
        List<String> sorted = new ArrayList<>(answers);
        Collections.sort(sorted);
        space = new SearchSpace(sorted, guesses, rules);
        start = space.start(rules.tries(), List.of());
        this.threads = threads;
        this.progress = progress;
    }

    /** Whether finding no strategy proves that there is none. Small problems are searched in full before giving up. */
    public boolean isThorough(SearchMode mode) {
        boolean small = (long) space.answers.size() * space.guesses.size() <= SMALL_PROBLEM;
        return mode == SearchMode.EXACT || start.tries <= 2 || small;
    }

    public boolean isThorough(boolean exact) {
        return isThorough(exact ? SearchMode.EXACT : SearchMode.QUICK);
    }

    /** The result is empty when no strategy was found that fits in the tries. */
    public Optional<Strategy> plan(Optional<String> opener, SearchMode mode) {
        Optional<Strategy> strategy = search(opener, mode);
        if (strategy.isEmpty() && mode == SearchMode.QUICK && isThorough(mode)) {
            return search(opener, SearchMode.EXACT);
        }
        return strategy;
    }

    public Optional<Strategy> plan(Optional<String> opener, boolean exact) {
        return plan(opener, exact ? SearchMode.EXACT : SearchMode.QUICK);
    }

    private Optional<Strategy> search(Optional<String> opener, SearchMode mode) {
        Memo memo = new Memo(progress::searched);
        SearchPool pool = new SearchPool(space, memo, mode, threads, bounds(opener, mode));
        OptionalInt first;
        if (opener.isPresent()) {
            first = tryOpener(pool, space.guessNumber(opener.get()));
        } else {
            first = bestOpener(pool);
        }
        if (first.isEmpty()) {
            return Optional.empty();
        }
        SortedMap<String, List<String>> games = new TreeMap<>();
        unfold(pool.own(), start, first.getAsInt(), List.of(), games);
        boolean proven = mode == SearchMode.EXACT;
        return Optional.of(new Strategy(List.copyOf(games.values()), proven));
    }

    /** The bounds take a moment to prepare, which only trying every opener repays. */
    private Optional<GroupBounds> bounds(Optional<String> opener, SearchMode mode) {
        boolean worthwhile = mode == SearchMode.EXACT && opener.isEmpty() && start.tries > FEW_TRIES;
        boolean possible = space.colourings.patterns() <= GroupBounds.MOST_PATTERNS
                && space.alphabet.size() <= GroupBounds.MOST_LETTERS;
        if (worthwhile && possible) {
            return Optional.of(new GroupBounds(space));
        }
        return Optional.empty();
    }

    /** Returns the opener if every answer can be found after it. The threads share out its outcomes. */
    private OptionalInt tryOpener(SearchPool pool, int opener) {
        List<Position> outcomes = space.outcomes(start, space.guesses.get(opener));
        AtomicInteger done = new AtomicInteger();
        int cost = pool.costOf(start, outcomes, answers -> progress.advance(done.addAndGet(answers), start.size()));
        if (cost >= Search.IMPOSSIBLE) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(opener);
    }

    /** The threads share out the openers, and each gives one up as soon as it cannot beat the best so far. */
    private OptionalInt bestOpener(SearchPool pool) {
        List<Integer> openers = pool.own().choices(start, OPENERS_TRIED).rest();
        AtomicReference<OpenerCost> best = new AtomicReference<>(new OpenerCost(Search.IMPOSSIBLE, 0));
        AtomicInteger done = new AtomicInteger();
        pool.run(openers.size(), (search, rank) -> {
            int budget = Objects.requireNonNull(best.get()).budgetFor(rank);
            int cost = search.costOf(start, openers.get(rank), budget);
            if (cost < budget) {
                best.accumulateAndGet(new OpenerCost(cost, rank), OpenerCost::better);
            }
            progress.advance(done.incrementAndGet(), openers.size());
        });
        OpenerCost winner = Objects.requireNonNull(best.get());
        if (winner.cost() >= Search.IMPOSSIBLE) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(openers.get(winner.rank()));
    }

    /** Follows the best choices from a guess on, and puts into {@code games} the guesses that find each answer. */
    private void unfold(
            Search search, Position position, int guess, List<String> before, Map<String, List<String>> games) {
        List<String> guesses = Lists.plus(before, space.guesses.get(guess));
        for (int answer : position.answers) {
            if (space.asGuess(answer) == guess) {
                games.put(space.answers.get(answer), guesses);
            }
        }
        for (Position outcome : space.outcomes(position, space.guesses.get(guess))) {
            unfold(search, outcome, search.choice(outcome), guesses, games);
        }
    }
}
