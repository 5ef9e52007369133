package terminalwordle.games.wordle.solver;

import java.util.BitSet;
import java.util.List;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.words.alphabet.Alphabet;

/**
 * Ready-made sets of guesses, such as those with E in the second place, or those with at least two Ts.
 *
 * <p>A set is an array of longs, called <i>blocks</i>, with one bit for each guess. One {@code &} or {@code |} of two
 * blocks therefore deals with 64 guesses at once. The solver works with such sets throughout, in three idioms:
 *
 * <ul>
 *   <li>A guess lies in block {@code guess >> BLOCK_SHIFT}, which is its number divided by 64.
 *   <li>Its bit there is {@code 1L << guess}, because Java shifts a long by only the remainder after dividing by 64.
 *   <li>{@code rest &= rest - 1} clears the lowest bit, so a loop can visit just the guesses that a block holds.
 * </ul>
 */
public final class GuessIndex {
    /** A block holds 2 to this power of guesses. */
    public static final int BLOCK_SHIFT = 6;

    /** This is added to the {@link #number} of a demand that a guess meets by being outside a set. */
    private static final int OUTSIDE = 1;

    private final Alphabet alphabet;
    private final int length;
    private final long[] all;

    /** First come the sets for each place and letter, and then those for each number of copies and letter. */
    private final long[][] sets;

    GuessIndex(List<String> guesses, int length, Alphabet alphabet) {
        this.alphabet = alphabet;
        this.length = length;
        all = new long[blocksFor(guesses.size())];
        // The copies go up to one more than a word can hold, since "at most n" is the opposite of "at least n + 1".
        sets = new long[alphabet.size() * (2 * length + 1)][all.length];
        for (int guess = 0; guess < guesses.size(); guess++) {
            add(guess, guesses.get(guess));
        }
    }

    /** How many blocks a set needs to have room for so many members. */
    public static int blocksFor(int members) {
        return (members + Long.SIZE - 1) / Long.SIZE;
    }

    private void add(int guess, String word) {
        long bit = 1L << guess;
        int block = guess >> BLOCK_SHIFT;
        all[block] |= bit;
        for (int place = 0; place < length; place++) {
            char letter = word.charAt(place);
            withLetterAt(place, letter)[block] |= bit;
            // Each earlier copy of the letter has put the guess into one set, and this copy puts it into the next.
            int copies = 1;
            while ((withCopies(copies, letter)[block] & bit) != 0) {
                copies++;
            }
            withCopies(copies, letter)[block] |= bit;
        }
    }

    int blocks() {
        return all.length;
    }

    long[] withLetterAt(int place, char letter) {
        return sets[placeSet(place, letter)];
    }

    /** The guesses with at least this many copies of a letter. */
    long[] withCopies(int copies, char letter) {
        return sets[copiesSet(copies, letter)];
    }

    private int placeSet(int place, char letter) {
        return place * alphabet.size() + alphabet.indexOf(letter);
    }

    private int copiesSet(int copies, char letter) {
        return placeSet(length + copies - 1, letter);
    }

    /** Gives a demand a small number: twice the set that it concerns, plus one if a guess must be outside that set. */
    int number(Demand demand) {
        if (demand instanceof Demand.At at) {
            return 2 * placeSet(at.place(), at.letter());
        }
        if (demand instanceof Demand.NotAt notAt) {
            return 2 * placeSet(notAt.place(), notAt.letter()) + OUTSIDE;
        }
        if (demand instanceof Demand.AtLeast least) {
            return 2 * copiesSet(least.copies(), least.letter());
        }
        if (demand instanceof Demand.AtMost most) {
            return 2 * copiesSet(most.copies() + 1, most.letter()) + OUTSIDE;
        }
        throw new IllegalStateException("unknown demand: " + demand);
    }

    /** The guesses that meet all the numbered demands. */
    public long[] meeting(BitSet demands) {
        long[] kept = all.clone();
        for (int demand = demands.nextSetBit(0); demand >= 0; demand = demands.nextSetBit(demand + 1)) {
            long[] set = sets[demand / 2];
            // An exclusive or with all ones turns a set into its opposite, and one with zero leaves it as it is.
            long flip = demand % 2 == OUTSIDE ? ~0L : 0L;
            for (int block = 0; block < kept.length; block++) {
                kept[block] &= set[block] ^ flip;
            }
        }
        return kept;
    }
}
