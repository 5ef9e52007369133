package terminalwordle.games.wordle.solver;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/**
 * What is known about the positions that have been met. Different guesses often leave the same answers, so this saves
 * searching a position again. All the threads share one memo. When it grows too large it forgets everything, which
 * costs only time.
 */
public final class Memo {
    public static final int NO_GUESS = -1;

    private static final long MOST_BYTES = 96L << 20;

    /** An entry takes about this much besides its answers, and as much again if it has hard mode's demands. */
    private static final int BYTES_PER_ENTRY = 160;

    private static final int POSITIONS_PER_REPORT = 5000;

    /** If there is a guess, the cost is the position's own and that guess reaches it. Otherwise it is a lower bound. */
    public record Known(int cost, int guess) {
        public boolean settled() {
            return guess != NO_GUESS;
        }
    }

    private final Map<Position, Known> known = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong met = new AtomicLong();
    private final LongConsumer progress;

    /** {@code progress} is told now and then how many positions have been searched. */
    public Memo(LongConsumer progress) {
        this.progress = progress;
    }

    public Optional<Known> get(Position position) {
        return Optional.ofNullable(known.get(position));
    }

    /** Stores a fact and returns it. */
    public Known put(Position position, Known fact) {
        boolean isNew = known.put(position, fact) == null;
        if (isNew) {
            int size = BYTES_PER_ENTRY + Integer.BYTES * position.size();
            if (!position.demands.isEmpty()) {
                size += BYTES_PER_ENTRY;
            }
            long used = bytes.addAndGet(size);
            if (used > MOST_BYTES) {
                bytes.set(0);
                known.clear();
            }
        }
        long count = met.incrementAndGet();
        if (count % POSITIONS_PER_REPORT == 0) {
            progress.accept(count);
        }
        return fact;
    }
}
