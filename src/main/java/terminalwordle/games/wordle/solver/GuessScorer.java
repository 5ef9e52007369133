package terminalwordle.games.wordle.solver;

import java.util.Arrays;
import java.util.Optional;
import terminalwordle.base.Letters;

/** Works out the waste of every legal guess, which is where the search spends its time. One for each thread. */
final class GuessScorer {
    private static final int SETS_PER_PASS = 4;

    /** About how many blocks of 64 guesses a pair of answers gets through in the time of one colouring. */
    private static final int BLOCKS_PER_COLOURING = 3;

    /** So few guesses are quicker to try one by one. */
    private static final int FEW_GUESSES = 48;

    private record Ranked(Position position, RankedGuesses ranking) {}

    private final SearchSpace space;
    private final Splitter splitter;

    private final long[][] separating;
    private final long[] none;
    private final long[] apart;
    private final long[] repeats;
    private final int[] copies;
    private Optional<Ranked> latest = Optional.empty();

    GuessScorer(SearchSpace space, Splitter splitter) {
        this.space = space;
        this.splitter = splitter;
        copies = new int[space.alphabet.size()];
        separating = new long[4 * Colourings.LONGEST_WORD + 2 * SETS_PER_PASS][];
        none = new long[space.index.blocks()];
        apart = new long[none.length];
        repeats = new long[none.length];
    }

    /** A position is often surveyed and then searched at once, so the latest ranking is kept. */
    RankedGuesses rank(Position position) {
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
        if ((long) answers.length / 2 * legal.length < (long) BLOCKS_PER_COLOURING * size(legal)) {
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

    /** The plain way, best for many answers or few legal guesses. */
    private void byGuesses(int[] answers, long[] legal, RankedGuesses ranking) {
        GroupCounter counter = new GroupCounter(space.colourings, answers);
        for (int block = 0; block < legal.length; block++) {
            for (long rest = legal[block]; rest != 0; rest &= rest - 1) {
                int guess = block << 6 | Long.numberOfTrailingZeros(rest);
                ranking.add(guess, answers.length - counter.count(guess));
            }
        }
    }

    /** Whether any legal guess tells all the answers apart. The first few answers rule out most guesses. */
    boolean canTellApart(Position position) {
        long[] legal = space.index.meeting(position.demands);
        for (int block = 0; block < repeats.length; block++) {
            repeats[block] = ~legal[block];
        }
        for (int later = 1; later < position.size() && 64 * repeats.length - size(repeats) > FEW_GUESSES; later++) {
            markConfusionsWithEarlier(position.answers, later);
        }
        for (int block = 0; block < repeats.length; block++) {
            for (long rest = ~repeats[block]; rest != 0; rest &= rest - 1) {
                if (splitter.countGroups(block << 6 | Long.numberOfTrailingZeros(rest), position.answers)
                        == position.size()) {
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
            Arrays.fill(repeats, 0);
            markConfusionsWithEarlier(answers, later);
            ranking.addOne(repeats, later + 1);
        }
    }

    private void markConfusions(String one, String other) {
        int count = listSeparatingSets(one, other);
        long[] soFar = none;
        int next = 0;
        for (; count - next > SETS_PER_PASS; next += SETS_PER_PASS) {
            union(apart, soFar, separating[next], separating[next + 1], separating[next + 2], separating[next + 3]);
            soFar = apart;
        }
        markOutside(repeats, soFar, separating[next], separating[next + 1], separating[next + 2], separating[next + 3]);
    }

    /**
     * A guess tells two answers apart if it has more copies of some letter than one of them and not the other, or has
     * a letter where just one of them has it.
     */
    private int listSeparatingSets(String one, String other) {
        return list(other, one, list(one, other, 0));
    }

    private int list(String word, String other, int from) {
        int count = from;
        for (int place = 0; place < word.length(); place++) {
            copies[space.alphabet.indexOf(other.charAt(place))]++;
        }
        for (int place = 0; place < word.length(); place++) {
            char letter = word.charAt(place);
            int inOther = copies[space.alphabet.indexOf(letter)];
            if (inOther > 0 && other.charAt(place) != letter) {
                separating[count++] = space.index.withLetterAt(place, letter);
            }
            if (word.indexOf(letter) == place && (inOther == 0 || Letters.count(word, letter) > inOther)) {
                separating[count++] = space.index.withCopies(inOther + 1, letter);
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
