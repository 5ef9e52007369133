package terminalwordle.games.wordle.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import terminalwordle.base.Letters;

/**
 * Finds the guess that wastes least in a large position without colouring most guesses. A guess cannot make more groups
 * than it has patterns against all the answers, less those with a colour that its letter cannot get in the position.
 */
final class GroupBounds {
    /** With more patterns, checking a guess's set of them takes as long as colouring it. */
    static final int MOST_PATTERNS = 729;

    /** A set of letters is the bits of an int. */
    static final int MOST_LETTERS = Integer.SIZE;

    private static final int GRAY = 1;
    private static final int YELLOW = 2;
    private static final int GREEN = 4;

    record Least(int guess, int waste) {}

    /** {@code slots} has one for each place: the place, its letter, and whether the guess repeats that. */
    private static final class Guess {
        private final int number;
        private final long[] patterns;
        private final int[] slots;
        private final int groups;

        Guess(int number, long[] patterns, int[] slots) {
            this.number = number;
            this.patterns = patterns.clone();
            this.slots = slots.clone();
            groups = BitSet.valueOf(patterns).cardinality();
        }
    }

    private final SearchSpace space;
    private final int length;
    private final int blocks;

    /** Those with the most patterns come first, so that a good one is met early and the rest need not be. */
    private final List<Guess> guesses;

    /** By place and by a set of colours: the patterns that have one of those colours there. */
    private final long[][][] patternsWith;

    GroupBounds(SearchSpace space) {
        this.space = space;
        length = space.answers.get(0).length();
        blocks = (space.colourings.patterns() + 63) / 64;
        int[] all = space.start(0, List.of()).answers;
        // Copied after sorting, so that they lie in memory in the order that they are read.
        guesses = IntStream.range(0, space.guesses.size())
                .mapToObj(number -> describe(number, all))
                .sorted(Comparator.comparingInt(guess -> -guess.groups))
                .map(guess -> new Guess(guess.number, guess.patterns, guess.slots))
                .toList();
        patternsWith = new long[length][8][blocks];
        for (int pattern = 0; pattern < space.colourings.patterns(); pattern++) {
            for (int place = 0, digits = pattern; place < length; place++, digits /= 3) {
                for (int set = 0; set < 8; set++) {
                    patternsWith[place][set][pattern >> 6] |= (long) ((set >> (digits % 3)) & 1) << pattern;
                }
            }
        }
    }

    private Guess describe(int number, int[] answers) {
        int[] colours = new int[answers.length];
        long[] patterns = new long[blocks];
        space.colourings.colour(number, answers, colours);
        for (int pattern : colours) {
            patterns[pattern >> 6] |= 1L << pattern;
        }
        String word = space.guesses.get(number);
        int[] slots = new int[length];
        Arrays.setAll(
                slots,
                place -> slot(
                        place,
                        space.alphabet.indexOf(word.charAt(place)),
                        Letters.count(word, word.charAt(place)) > 1));
        return new Guess(number, patterns, slots);
    }

    private static int slot(int place, int letter, boolean repeated) {
        return 2 * (place * MOST_LETTERS + letter) + (repeated ? 1 : 0);
    }

    /** Of equally good guesses, the first in the alphabet. */
    Least least(Position position) {
        GroupCounter counter = new GroupCounter(space.colourings, position.answers);
        long[] possible = possiblePatterns(position);
        long[] legal = space.index.meeting(position.demands);
        BitSet couldWin = new BitSet();
        IntStream.of(position.answers).forEach(answer -> couldWin.set(space.asGuess(answer)));
        Least least = new Least(Memo.NO_GUESS, Integer.MAX_VALUE);
        for (Guess guess : guesses) {
            if (position.size() - guess.groups > least.waste()) {
                break;
            }
            int most = position.size() + (couldWin.get(guess.number) ? 0 : 1);
            int toBeat = least.waste() + (guess.number < least.guess() ? 1 : 0);
            if (most - mostGroups(guess, possible) < toBeat && ((legal[guess.number >> 6] >>> guess.number) & 1) != 0) {
                int waste = most - counter.count(guess.number);
                least = waste < toBeat ? new Least(guess.number, waste) : least;
            }
        }
        return least;
    }

    private int mostGroups(Guess guess, long[] possible) {
        int count = 0;
        for (int block = 0; block < blocks; block++) {
            long patterns = guess.patterns[block];
            for (int slot : guess.slots) {
                patterns &= possible[slot * blocks + block];
            }
            count += Long.bitCount(patterns);
        }
        return count;
    }

    /** For each slot, the patterns that it allows. A letter that a guess repeats may be gray wherever it is not green. */
    private long[] possiblePatterns(Position position) {
        int[] green = new int[length];
        int[] yellow = new int[length];
        int gray = 0;
        for (int answer : position.answers) {
            String word = space.answers.get(answer);
            int letters = 0;
            for (int place = 0; place < length; place++) {
                letters |= 1 << space.alphabet.indexOf(word.charAt(place));
            }
            gray |= ~letters;
            for (int place = 0; place < length; place++) {
                green[place] |= 1 << space.alphabet.indexOf(word.charAt(place));
                yellow[place] |= letters & ~(1 << space.alphabet.indexOf(word.charAt(place)));
            }
        }
        long[] possible = new long[slot(length, 0, false) * blocks];
        for (int place = 0; place < length; place++) {
            for (int letter = 0; letter < space.alphabet.size(); letter++) {
                int once = ((green[place] >> letter) & 1) * GREEN
                        + ((yellow[place] >> letter) & 1) * YELLOW
                        + ((gray >> letter) & 1) * GRAY;
                int repeated = (once & YELLOW) != 0 ? once | GRAY : once;
                System.arraycopy(patternsWith[place][once], 0, possible, slot(place, letter, false) * blocks, blocks);
                System.arraycopy(
                        patternsWith[place][repeated], 0, possible, slot(place, letter, true) * blocks, blocks);
            }
        }
        return possible;
    }
}
