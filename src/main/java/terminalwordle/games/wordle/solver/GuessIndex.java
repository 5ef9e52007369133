package terminalwordle.games.wordle.solver;

import java.util.BitSet;
import java.util.List;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.words.Alphabet;

/** Sets of guesses as arrays of bits, one bit a guess, so that a question is put to 64 guesses at a time. */
final class GuessIndex {
    private final Alphabet alphabet;

    private final int length;
    private final long[] all;
    private final long[][] sets;

    GuessIndex(List<String> guesses, int length, Alphabet alphabet) {
        this.alphabet = alphabet;
        this.length = length;
        all = new long[(guesses.size() + 63) / 64];
        sets = new long[alphabet.size() * (2 * length + 1)][all.length];
        for (int guess = 0; guess < guesses.size(); guess++) {
            add(guess, guesses.get(guess));
        }
    }

    private void add(int guess, String word) {
        long bit = 1L << guess;
        int block = guess >> 6;
        all[block] |= bit;
        for (int place = 0; place < length; place++) {
            char letter = word.charAt(place);
            withLetterAt(place, letter)[block] |= bit;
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

    /** A demand as a small number: twice the set that it concerns, plus one if a guess must be outside that set. */
    int number(Demand demand) {
        if (demand instanceof Demand.At at) {
            return 2 * placeSet(at.place(), at.letter());
        }
        if (demand instanceof Demand.NotAt notAt) {
            return 2 * placeSet(notAt.place(), notAt.letter()) + 1;
        }
        if (demand instanceof Demand.AtLeast least) {
            return 2 * copiesSet(least.copies(), least.letter());
        }
        Demand.AtMost most = (Demand.AtMost) demand;
        return 2 * copiesSet(most.copies() + 1, most.letter()) + 1;
    }

    /** The guesses that meet all the numbered demands. */
    long[] meeting(BitSet demands) {
        long[] kept = all.clone();
        for (int demand = demands.nextSetBit(0); demand >= 0; demand = demands.nextSetBit(demand + 1)) {
            long[] set = sets[demand / 2];
            long flip = -(demand % 2);
            for (int block = 0; block < kept.length; block++) {
                kept[block] &= set[block] ^ flip;
            }
        }
        return kept;
    }
}
