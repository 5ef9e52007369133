package terminalwordle.games.wordle.solver;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** What is known about positions already met. Threads share it; forgetting costs only time, so it stays bounded. */
final class Memo {
    static final int NO_GUESS = -1;

    private static final long MOST_BYTES = 96L << 20;
    private static final int BYTES_PER_ENTRY = 160;
    private static final int POSITIONS_PER_REPORT = 5000;

    /** With a guess, the position's cost and how to reach it; without, a lower bound on the cost. */
    record Known(int cost, int guess) {
        boolean settled() {
            return guess != NO_GUESS;
        }
    }

    private final Map<Position, Known> known = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong met = new AtomicLong();
    private final LongConsumer progress;

    /** {@code progress} is told now and then how many positions have been searched. */
    Memo(LongConsumer progress) {
        this.progress = progress;
    }

    Optional<Known> get(Position position) {
        return Optional.ofNullable(known.get(position));
    }

    Known put(Position position, Known fact) {
        Known before = known.put(position, fact);
        int size = BYTES_PER_ENTRY + 4 * position.size() + (position.demands.isEmpty() ? 0 : BYTES_PER_ENTRY);
        if (before == null && bytes.addAndGet(size) > MOST_BYTES) {
            bytes.set(0);
            known.clear();
        }
        long count = met.incrementAndGet();
        if (count % POSITIONS_PER_REPORT == 0) {
            progress.accept(count);
        }
        return fact;
    }
}
