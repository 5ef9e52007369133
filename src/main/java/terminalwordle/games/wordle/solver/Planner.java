package terminalwordle.games.wordle.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import terminalwordle.base.Lists;
import terminalwordle.games.wordle.rules.Rules;

/** Builds a whole strategy. The result depends on neither timing nor the number of threads. */
public final class Planner {
    private static final int OPENERS_TRIED = 10;

    /** In answers times guesses. */
    private static final int SMALL_PROBLEM = 50_000;

    /** Told of each finished piece of work, from any thread. */
    public interface Progress {
        void advance(int done, int outOf);

        /** Told now and then, so that a long piece is seen to be under way. */
        default void searched(long positions) {}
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
    public boolean isThorough(boolean exact) {
        return exact || start.tries <= 2 || (long) space.answers.size() * space.guesses.size() <= SMALL_PROBLEM;
    }

    /** Empty when no strategy was found that fits in the tries. */
    public Optional<Strategy> plan(Optional<String> opener, boolean exact) {
        // The bounds take a moment to prepare, which only trying every opener repays.
        boolean bounded = exact
                && opener.isEmpty()
                && start.tries > 3
                && space.colourings.patterns() <= GroupBounds.MOST_PATTERNS
                && space.alphabet.size() <= GroupBounds.MOST_LETTERS;
        SearchPool pool = new SearchPool(
                space,
                new Memo(progress::searched),
                exact,
                threads,
                bounded ? Optional.of(new GroupBounds(space)) : Optional.empty());
        OptionalInt first = opener.isPresent() ? tryOpener(pool, space.guessNumber(opener.get())) : bestOpener(pool);
        if (first.isEmpty()) {
            return exact || !isThorough(false) ? Optional.empty() : plan(opener, true);
        }
        SortedMap<String, List<String>> games = new TreeMap<>();
        unfold(pool.own(), start, first.getAsInt(), List.of(), games);
        return Optional.of(new Strategy(List.copyOf(games.values()), exact));
    }

    private OptionalInt tryOpener(SearchPool pool, int opener) {
        AtomicInteger done = new AtomicInteger();
        int cost = pool.costOf(
                start,
                space.outcomes(start, space.guesses.get(opener)),
                answers -> progress.advance(done.addAndGet(answers), start.size()));
        return cost < Search.IMPOSSIBLE ? OptionalInt.of(opener) : OptionalInt.empty();
    }

    private OptionalInt bestOpener(SearchPool pool) {
        List<Integer> openers = pool.own().choices(start, OPENERS_TRIED).rest();
        // The cost in the high half and the opener's rank in the low, so that the least is the first of the best.
        AtomicLong best = new AtomicLong((long) Search.IMPOSSIBLE << 32);
        AtomicInteger done = new AtomicInteger();
        pool.run(openers.size(), (search, rank) -> {
            long toBeat = best.get();
            int budget = (int) (toBeat >> 32) + (rank < (int) toBeat ? 1 : 0);
            int cost = search.costOf(start, openers.get(rank), budget);
            if (cost < budget) {
                best.accumulateAndGet((long) cost << 32 | rank, Math::min);
            }
            progress.advance(done.incrementAndGet(), openers.size());
        });
        return best.get() >> 32 < Search.IMPOSSIBLE
                ? OptionalInt.of(openers.get((int) best.get()))
                : OptionalInt.empty();
    }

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
