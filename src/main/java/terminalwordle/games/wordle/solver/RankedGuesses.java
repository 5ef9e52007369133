package terminalwordle.games.wordle.solver;

import java.util.Arrays;

/**
 * The legal guesses of a position, from least to most waste. A guess wastes one for each answer that shares its colours
 * with an earlier answer, and one more if it cannot be the answer itself; it then needs at least 2n − 1 + waste guesses
 * for n answers.
 *
 * <p>The counters are stored one binary digit to an array, with a bit for each guess, so that one addition or
 * comparison covers 64 guesses.
 */
final class RankedGuesses {
    private final long[][] digits;
    private final long[] legal;
    private final long[] unranked;
    private long[] tied;
    private int block;
    private int waste;

    /** Starts each guess at the waste of not being an answer. */
    RankedGuesses(long[] legal, int[] answersAsGuesses) {
        this(new long[32 - Integer.numberOfLeadingZeros(answersAsGuesses.length)][], legal);
        for (int digit = 0; digit < digits.length; digit++) {
            digits[digit] = digit == 0 ? legal.clone() : new long[legal.length];
        }
        for (int guess : answersAsGuesses) {
            digits[0][guess >> 6] &= ~(1L << guess);
        }
    }

    private RankedGuesses(long[][] digits, long[] legal) {
        this.digits = digits;
        this.legal = legal;
        unranked = legal.clone();
        tied = new long[0];
    }

    /** The same counters, with every guess still to come. */
    RankedGuesses fromTheStart() {
        return new RankedGuesses(digits, legal);
    }

    /** Adds one to each guess in a set, which is used up. No counter may pass {@code most} afterwards. */
    void addOne(long[] guesses, int most) {
        for (int digit = 0; most >> digit != 0; digit++) {
            addWithCarry(digits[digit], guesses);
        }
    }

    private static void addWithCarry(long[] bits, long[] carry) {
        for (int i = 0; i < bits.length; i++) {
            long bit = bits[i];
            long added = carry[i];
            bits[i] = bit ^ added;
            carry[i] = bit & added;
        }
    }

    /** Adds to one guess that has had nothing added yet. */
    void add(int guess, int amount) {
        int sum = amount + (int) (digits[0][guess >> 6] >>> guess & 1);
        digits[0][guess >> 6] &= ~(1L << guess);
        for (int digit = 0; digit < digits.length; digit++) {
            digits[digit][guess >> 6] |= (long) (sum >> digit & 1) << guess;
        }
    }

    /** The next guess, or -1 after the last. Ties come in alphabetical order. */
    int next() {
        while (block < tied.length && tied[block] == 0) {
            block++;
        }
        if (block == tied.length) {
            return findNextTie() ? next() : -1;
        }
        long bit = Long.lowestOneBit(tied[block]);
        tied[block] ^= bit;
        unranked[block] ^= bit;
        return block << 6 | Long.numberOfTrailingZeros(bit);
    }

    /** The waste of the guess that {@link #next} returned last. */
    int waste() {
        return waste;
    }

    /** Finds the lowest counter, from its highest digit down, and all the guesses that have it. */
    private boolean findNextTie() {
        tied = unranked.clone();
        block = 0;
        waste = 0;
        for (int digit = digits.length - 1; digit >= 0; digit--) {
            if (anyOutside(tied, digits[digit])) {
                remove(tied, digits[digit]);
            } else {
                waste |= 1 << digit;
            }
        }
        return Arrays.mismatch(tied, new long[tied.length]) >= 0;
    }

    private static boolean anyOutside(long[] guesses, long[] set) {
        for (int i = 0; i < guesses.length; i++) {
            if ((guesses[i] & ~set[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    private static void remove(long[] guesses, long[] set) {
        for (int i = 0; i < guesses.length; i++) {
            guesses[i] &= ~set[i];
        }
    }
}
