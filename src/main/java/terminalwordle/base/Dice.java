package terminalwordle.base;

/**
 * SplitMix64 (Steele, Lea and Flood, 2014). It is written out here because what a seed gives must never change,
 * whatever the Java version.
 */
public final class Dice {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public Dice(long seed) {
        state = seed;
    }

    /** One of many independent sequences from one seed. */
    public static Dice stream(long seed, long stream) {
        return new Dice(new Dice(seed).next() ^ new Dice(~stream).next());
    }

    public long next() {
        state += GOLDEN_GAMMA;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    public long nextSeed() {
        return next() >>> 1;
    }

    public int below(int bound) {
        return (int) (nextSeed() % bound);
    }

    public char pick(String choices) {
        return choices.charAt(below(choices.length()));
    }

    /** The numbers below {@code size}, shuffled. */
    public int[] permutation(int size) {
        int[] order = new int[size];
        for (int i = 0; i < size; i++) {
            int other = below(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }
}
