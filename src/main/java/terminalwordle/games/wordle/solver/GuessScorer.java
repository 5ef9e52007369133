package terminalwordle.games.wordle.solver;

import java.util.Arrays;
import java.util.Optional;
import terminalwordle.base.Letters;

/**
 * Works out the waste of every legal guess, which is where the search spends its time. {@link RankedGuesses} says what
 * waste is. A scorer reuses its arrays, so each thread has its own.
 *
 * <p>The plain way is to colour each guess against each answer. When few answers are left, it is quicker to turn the
 * question round, and ask of each pair of answers which guesses <i>confuse</i> them by getting the same colours from
 * both. Take "batch" and "catch": a guess tells them apart if it has a B, or two Cs, or a C in the first place. {@link
 * GuessIndex} has each of those sets ready, and every guess outside their union confuses the two words. That settles 64
 * guesses at a time, and colours none.
 */
public final class GuessScorer {
    /** One pass over the blocks joins this many sets to the union. */
    private static final int SETS_PER_PASS = 4;

    /** Each place of each of two words gives at most two separating sets. */
    private static final int MOST_SEPARATING_SETS = 4 * Colourings.LONGEST_WORD;

    /** About how many blocks of 64 guesses a pair of answers gets through in the time of one colouring. */
    private static final int BLOCKS_PER_COLOURING = 3;

    /** When no more than this many guesses are in question, it is quicker to try them one by one. */
    private static final int FEW_GUESSES = 48;

    private record Ranked(Position position, RankedGuesses ranking) {}

    private final SearchSpace space;
    private final Splitter splitter;

    /** The sets of guesses that tell the current pair of answers apart, followed by empty sets to fill the last pass. */
    private final long[][] separating;

    /** The empty set. */
    private final long[] none;

    /** The union of the separating sets so far. */
    private final long[] apart;

    /** The guesses that have been found to confuse two answers. */
    private final long[] confusing;

    /** For each letter, its copies in the word that is being compared with. It is all zeros between comparisons. */
    private final int[] copies;

    private Optional<Ranked> latest = Optional.empty();

    public GuessScorer(SearchSpace space, Splitter splitter) {
        this.space = space;
        this.splitter = splitter;
        copies = new int[space.alphabet.size()];
        separating = new long[MOST_SEPARATING_SETS + 2 * SETS_PER_PASS][];
        none = new long[space.index.blocks()];
        apart = new long[none.length];
        confusing = new long[none.length];
    }

    /** A position is often surveyed and then searched at once, so the latest ranking is kept. */
    public RankedGuesses rank(Position position) {
        if (latest.isEmpty() || !latest.get().position().equals(position)) {
            latest = Optional.of(new Ranked(position, count(position)));
        }
        return latest.get().ranking().fromTheStart();
    }

    private RankedGuesses count(Position position) {
        long[] legal = space.index.meeting(position.demands);
        int[] asGuesses = new int[position.size()];
        for (int i = 0; i < asGuesses.length; i++) {
            asGuesses[i] = space.asGuess(position.answers[i]);
        }
        RankedGuesses ranking = new RankedGuesses(legal, asGuesses);
        int[] answers = position.answers;
        // Each answer is either compared with half of the others, on average, or coloured by every legal guess.
        long workByPairs = (long) answers.length / 2 * legal.length;
        long workByGuesses = (long) BLOCKS_PER_COLOURING * size(legal);
        if (workByPairs < workByGuesses) {
            byPairs(answers, ranking);
        } else {
            byGuesses(answers, legal, ranking);
        }
        return ranking;
    }

    private static int size(long[] guesses) {
        int count = 0;
        for (long block : guesses) {
            count += Long.bitCount(block);
        }
        return count;
    }

    /** Colours each legal guess in turn, which is best for many answers or few legal guesses. */
    private void byGuesses(int[] answers, long[] legal, RankedGuesses ranking) {
        GroupCounter counter = new GroupCounter(space.colourings, answers);
        for (int block = 0; block < legal.length; block++) {
            for (long rest = legal[block]; rest != 0; rest &= rest - 1) {
                int guess = block << GuessIndex.BLOCK_SHIFT | Long.numberOfTrailingZeros(rest);
                ranking.add(guess, answers.length - counter.count(guess));
            }
        }
    }

    /** Whether any legal guess tells all the answers apart. The first few answers rule out most guesses. */
    public boolean canTellApart(Position position) {
        long[] legal = space.index.meeting(position.demands);
        // An illegal guess is of no more use than a confusing one, so it is ruled out in the same way.
        for (int block = 0; block < confusing.length; block++) {
            confusing[block] = ~legal[block];
        }
        for (int later = 1; later < position.size(); later++) {
            int inQuestion = Long.SIZE * confusing.length - size(confusing);
            if (inQuestion <= FEW_GUESSES) {
                break;
            }
            markConfusionsWithEarlier(position.answers, later);
        }
        for (int block = 0; block < confusing.length; block++) {
            for (long rest = ~confusing[block]; rest != 0; rest &= rest - 1) {
                int guess = block << GuessIndex.BLOCK_SHIFT | Long.numberOfTrailingZeros(rest);
                if (splitter.countGroups(guess, position.answers) == position.size()) {
                    return true;
                }
            }
        }
        return false;
    }

    private void markConfusionsWithEarlier(int[] answers, int later) {
        for (int earlier = 0; earlier < later; earlier++) {
            markConfusions(space.answers.get(answers[earlier]), space.answers.get(answers[later]));
        }
    }

    /** For each answer, finds all at once the guesses that confuse it with some earlier answer. */
    private void byPairs(int[] answers, RankedGuesses ranking) {
        for (int later = 1; later < answers.length; later++) {
            Arrays.fill(confusing, 0);
            markConfusionsWithEarlier(answers, later);
            ranking.addOne(confusing, later + 1);
        }
    }

    /** Adds to {@link #confusing} every guess that is in none of the sets that separate two answers. */
    private void markConfusions(String one, String other) {
        int count = listSeparatingSets(one, other);
        long[] soFar = none;
        int next = 0;
        while (count - next > SETS_PER_PASS) {
            union(apart, soFar, separating[next], separating[next + 1], separating[next + 2], separating[next + 3]);
            soFar = apart;
            next += SETS_PER_PASS;
        }
        markOutside(
                confusing, soFar, separating[next], separating[next + 1], separating[next + 2], separating[next + 3]);
    }

    /**
     * Fills {@link #separating} for two answers, and returns the number of sets. A guess tells them apart if it has a
     * letter where just one of them has it, or if it has more copies of a letter than the answer with fewer of them.
     */
    private int listSeparatingSets(String one, String other) {
        int count = listWhatOtherLacks(one, other, 0);
        return listWhatOtherLacks(other, one, count);
    }

    /** Adds a set for each thing that a word has and the other lacks, from some index on. It returns the next index. */
    private int listWhatOtherLacks(String word, String other, int from) {
        int count = from;
        for (int place = 0; place < word.length(); place++) {
            copies[space.alphabet.indexOf(other.charAt(place))]++;
        }
        for (int place = 0; place < word.length(); place++) {
            char letter = word.charAt(place);
            int inOther = copies[space.alphabet.indexOf(letter)];
            // If the other word lacks the letter altogether, the set of guesses with a copy of it covers this place
            // too.
            if (inOther > 0 && other.charAt(place) != letter) {
                separating[count] = space.index.withLetterAt(place, letter);
                count++;
            }
            boolean firstCopy = word.indexOf(letter) == place;
            if (firstCopy && (inOther == 0 || Letters.count(word, letter) > inOther)) {
                separating[count] = space.index.withCopies(inOther + 1, letter);
                count++;
            }
        }
        Arrays.fill(copies, 0);
        Arrays.fill(separating, count, count + SETS_PER_PASS, none);
        return count;
    }

    // These two loops are kept this simple so that the compiler turns them into vector instructions.
    private static void union(long[] result, long[] a, long[] b, long[] c, long[] d, long[] e) {
        for (int i = 0; i < result.length; i++) {
            result[i] = a[i] | b[i] | c[i] | d[i] | e[i];
        }
    }

    private static void markOutside(long[] result, long[] a, long[] b, long[] c, long[] d, long[] e) {
        for (int i = 0; i < result.length; i++) {
            result[i] |= ~(a[i] | b[i] | c[i] | d[i] | e[i]);
        }
    }
}
