package terminalwordle.games.wordle.solver.exact;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.games.wordle.solver.Colourings;
import terminalwordle.games.wordle.solver.GroupCounter;
import terminalwordle.games.wordle.solver.GuessIndex;
import terminalwordle.games.wordle.solver.Memo;
import terminalwordle.games.wordle.solver.Position;
import terminalwordle.games.wordle.solver.SearchSpace;

/**
 * Finds the guess that wastes least in a large position, without colouring most of the guesses. {@link RankedGuesses}
 * says what waste is: the more groups a guess makes, the less it wastes.
 *
 * <p>A guess makes one group for each pattern that it gets. The patterns that it can get from any answer at all are
 * listed once, ahead of the search. In a given position many of them have become impossible: if no answer that is left
 * starts with S, then "slate" cannot get a pattern that starts with green. Striking those out is cheap, and the count of
 * the rest is a ceiling on the guess's groups. Only a guess whose ceiling could beat the best so far is coloured.
 *
 * <p>A set of patterns is an array of longs with one bit for each pattern, in the way of {@link GuessIndex}.
 */
public final class GroupBounds {
    /** With more patterns, checking a guess's set of them takes as long as colouring it. */
    static final int MOST_PATTERNS = 729;

    /** A set of letters is kept in the bits of an int. */
    static final int MOST_LETTERS = Integer.SIZE;

    // A set of colours is a sum of these. Each is the bit whose number is that colour's digit in a pattern.
    private static final int GRAY = 1;
    private static final int YELLOW = 2;
    private static final int GREEN = 4;
    private static final int COLOUR_SETS = 8;

    /** This is added to a {@link #slot} if the guess has that letter more than once. */
    private static final int REPEATED = 1;

    public record Least(int guess, int waste) {}

    /** What is worked out ahead for one guess. */
    private static final class GuessProfile {
        private final int number;

        /** The set of the patterns that the guess gets from any answer. */
        private final long[] patterns;

        /** The slot of each of its letters. */
        private final int[] slots;

        private final int groups;

        GuessProfile(int number, long[] patterns, int[] slots) {
            this.number = number;
            this.patterns = patterns.clone();
            this.slots = slots.clone();
            groups = BitSet.valueOf(patterns).cardinality();
        }
    }

    private final SearchSpace space;
    private final int length;

    /** How many longs a set of patterns takes. */
    private final int blocks;

    /** The guesses with the most patterns come first, so that a good one is met early and the rest need not be. */
    private final List<GuessProfile> guesses;

    /** For each place and each set of colours, the patterns that have one of those colours in that place. */
    private final long[][][] patternsWith;

    public GroupBounds(SearchSpace space) {
        this.space = space;
        length = space.answers.get(0).length();
        blocks = GuessIndex.blocksFor(space.colourings.patterns());
        guesses = profiles();
        patternsWith = new long[length][COLOUR_SETS][blocks];
        for (int pattern = 0; pattern < space.colourings.patterns(); pattern++) {
            addToPatternsWith(pattern);
        }
    }

    private List<GuessProfile> profiles() {
        int[] answers = space.allAnswers();
        List<GuessProfile> profiles = new ArrayList<>();
        for (int number = 0; number < space.guesses.size(); number++) {
            profiles.add(profile(number, answers));
        }
        profiles.sort(Comparator.comparingInt(guess -> -guess.groups));
        // They are copied after sorting, so that they lie in memory in the order in which they are read.
        profiles.replaceAll(guess -> new GuessProfile(guess.number, guess.patterns, guess.slots));
        return List.copyOf(profiles);
    }

    private GuessProfile profile(int number, int[] answers) {
        int[] colours = new int[answers.length];
        long[] patterns = new long[blocks];
        space.colourings.colour(number, answers, colours);
        for (int pattern : colours) {
            patterns[pattern >> GuessIndex.BLOCK_SHIFT] |= 1L << pattern;
        }
        String word = space.guesses.get(number);
        int[] slots = new int[length];
        for (int place = 0; place < length; place++) {
            char letter = word.charAt(place);
            slots[place] = slot(place, space.alphabet.indexOf(letter));
            if (Letters.count(word, letter) > 1) {
                slots[place] += REPEATED;
            }
        }
        return new GuessProfile(number, patterns, slots);
    }

    private void addToPatternsWith(int pattern) {
        int digits = pattern;
        for (int place = 0; place < length; place++) {
            int colour = 1 << (digits % Colourings.BASE);
            for (int set = 0; set < COLOUR_SETS; set++) {
                if ((set & colour) != 0) {
                    patternsWith[place][set][pattern >> GuessIndex.BLOCK_SHIFT] |= 1L << pattern;
                }
            }
            digits /= Colourings.BASE;
        }
    }

    /** A slot is a number for a letter in a place. It is even, which leaves room to add {@link #REPEATED}. */
    private static int slot(int place, int letter) {
        return 2 * (place * MOST_LETTERS + letter);
    }

    /** The legal guess that wastes least. Of equally good guesses, it is the first in the alphabet. */
    public Least least(Position position) {
        GroupCounter counter = new GroupCounter(space.colourings, position.answers);
        long[] possible = possiblePatterns(position);
        long[] legal = space.index.meeting(position.demands);
        BitSet couldWin = new BitSet();
        for (int answer : position.answers) {
            couldWin.set(space.asGuess(answer));
        }
        Least least = new Least(Memo.NO_GUESS, Integer.MAX_VALUE);
        for (GuessProfile guess : guesses) {
            // If this guess has too few patterns to match the best, so have all those after it.
            if (position.size() - guess.groups > least.waste()) {
                break;
            }
            // The guess's waste is this figure less its number of groups.
            int ungrouped = position.size();
            if (!couldWin.get(guess.number)) {
                ungrouped++;
            }
            // A tie is enough for a guess that comes earlier in the alphabet.
            int toBeat = least.waste();
            if (guess.number < least.guess()) {
                toBeat++;
            }
            if (ungrouped - mostGroups(guess, possible) >= toBeat) {
                continue;
            }
            boolean isLegal = (legal[guess.number >> GuessIndex.BLOCK_SHIFT] >>> guess.number & 1) != 0;
            if (isLegal) {
                int waste = ungrouped - counter.count(guess.number);
                if (waste < toBeat) {
                    least = new Least(guess.number, waste);
                }
            }
        }
        return least;
    }

    /** Counts the patterns of a guess that every one of its slots still allows. */
    private int mostGroups(GuessProfile guess, long[] possible) {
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

    /** The set of the patterns that each slot allows in a position. The sets lie end to end in one array. */
    private long[] possiblePatterns(Position position) {
        // These are the sets of the letters that some answer would make green or yellow in each place, or gray.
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
                int here = 1 << space.alphabet.indexOf(word.charAt(place));
                green[place] |= here;
                yellow[place] |= letters & ~here;
            }
        }
        long[] possible = new long[slot(length, 0) * blocks];
        for (int place = 0; place < length; place++) {
            for (int letter = 0; letter < space.alphabet.size(); letter++) {
                int colours = (green[place] >> letter & 1) * GREEN;
                colours += (yellow[place] >> letter & 1) * YELLOW;
                colours += (gray >> letter & 1) * GRAY;
                int slot = slot(place, letter);
                System.arraycopy(patternsWith[place][colours], 0, possible, slot * blocks, blocks);
                // A letter that a guess repeats may be gray wherever it is not green, as another copy takes the yellow.
                if ((colours & YELLOW) != 0) {
                    colours |= GRAY;
                }
                System.arraycopy(patternsWith[place][colours], 0, possible, (slot + REPEATED) * blocks, blocks);
            }
        }
        return possible;
    }
}
