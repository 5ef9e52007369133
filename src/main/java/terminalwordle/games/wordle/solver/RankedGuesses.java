package terminalwordle.games.wordle.solver;

import java.util.Arrays;

/**
 * The legal guesses of a position, from least to most waste.
 *
 * <p>A perfect guess is one of the n answers, and tells all the others apart. One game then takes one guess and the rest
 * take two, which makes 2n − 1 in total. The <i>waste</i> of a guess is how far it falls short of that, at the least. It
 * wastes one for each answer that shares its colours with an earlier answer, and one more if it cannot be the answer
 * itself. So the games that start with it need at least 2n − 1 + waste guesses.
 *
 * <p>Each guess has a counter for its waste, but the counters are stored sideways. The first array holds the lowest
 * binary digit of every counter, as a set of guesses in the way of {@link GuessIndex}, the second holds the next digit,
 * and so on. One addition or comparison then covers 64 guesses.
 */
public final class RankedGuesses {
    private final long[][] digits;
    private final long[] legal;

    /** The guesses that {@link #next} has not yet returned. */
    private final long[] unranked;

    /** The unranked guesses that have the lowest waste. */
    private long[] tied;

    /** No block of {@link #tied} before this one has a guess left in it. */
    private int block;

    private int waste;

    /** Starts the counter of each answer at zero, and that of every other legal guess at one. */
    RankedGuesses(long[] legal, int[] answersAsGuesses) {
        this(new long[binaryDigits(answersAsGuesses.length)][], legal);
        digits[0] = legal.clone();
        for (int digit = 1; digit < digits.length; digit++) {
            digits[digit] = new long[legal.length];
        }
        for (int guess : answersAsGuesses) {
            digits[0][guess >> GuessIndex.BLOCK_SHIFT] &= ~(1L << guess);
        }
    }

    private RankedGuesses(long[][] digits, long[] legal) {
        this.digits = digits;
        this.legal = legal;
        unranked = legal.clone();
        tied = new long[0];
    }

    private static int binaryDigits(int number) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(number);
    }

    /** A ranking with the same counters, in which every guess is still to come. */
    RankedGuesses fromTheStart() {
        return new RankedGuesses(digits, legal);
    }

    /**
     * Adds one to the counter of each guess in a set. The set is overwritten, since it serves as the carry.
     *
     * @param most a value that no counter will exceed, so that the higher digits can be left alone
     */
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

    /** Adds to the counter of one guess, which must still be at its starting value of zero or one. */
    void add(int guess, int amount) {
        int itsBlock = guess >> GuessIndex.BLOCK_SHIFT;
        int start = (int) (digits[0][itsBlock] >>> guess & 1);
        int sum = start + amount;
        digits[0][itsBlock] &= ~(1L << guess);
        for (int digit = 0; digit < digits.length; digit++) {
            long bit = sum >> digit & 1;
            digits[digit][itsBlock] |= bit << guess;
        }
    }

    /** The next guess, or {@link Memo#NO_GUESS} after the last. Ties come in alphabetical order. */
    public int next() {
        while (block < tied.length && tied[block] == 0) {
            block++;
        }
        if (block == tied.length) {
            boolean found = findNextTie();
            if (!found) {
                return Memo.NO_GUESS;
            }
            return next();
        }
        long bit = Long.lowestOneBit(tied[block]);
        tied[block] ^= bit;
        unranked[block] ^= bit;
        return block << GuessIndex.BLOCK_SHIFT | Long.numberOfTrailingZeros(bit);
    }

    /** The waste of the guess that {@link #next} returned last. */
    public int waste() {
        return waste;
    }

    /**
     * Finds the lowest counter among the unranked guesses, and all the guesses that have it. It goes from the highest
     * digit down: if any guess has a 0 there, those with a 1 drop out. It returns false if no guess is left.
     */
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
        long[] none = new long[tied.length];
        return !Arrays.equals(tied, none);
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
