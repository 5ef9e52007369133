package terminalwordle.words.direction;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import terminalwordle.base.Letters;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.cells.LanguageMarks;

/**
 * Knows which letters follow which in one language. That tells its words from another's even where no list has them: many
 * an English word ends in "ght", and no Spanish one does.
 *
 * <p>A score is the natural logarithm of a chance, so scores add up, and a lead of 7 means odds of about 1,000 to 1.
 */
public final class Spelling {
    /** The letters a to z are the signs 1 to 26. This one is the start or the end of a word. */
    private static final int EDGE = 0;

    private static final int SIGNS = 27;

    /** A run of letters that was seen only a few times proves little, so the shorter run counts as this many more. */
    private static final double WEIGHT_OF_THE_SHORTER_RUN = 15;

    /** Words such as "the" are far commoner than their letters suggest. */
    private static final double SCORE_OF_A_LITTLE_WORD = -5;

    private static final double SCORE_OF_A_FOREIGN_LETTER = -5;

    private final String code;
    private final String accents;
    private final Set<String> littleWords = new HashSet<>();
    private final Followers afterAnything = new Followers(1);
    private final Followers afterOne = new Followers(SIGNS);
    private final Followers afterTwo = new Followers(SIGNS * SIGNS);

    /** Counts the signs that were seen after each of some runs of letters. */
    private static final class Followers {
        private final int[] counts;
        private final int[] totals;

        Followers(int runs) {
            counts = new int[runs * SIGNS];
            totals = new int[runs];
        }

        void note(int run, int sign) {
            counts[run * SIGNS + sign]++;
            totals[run]++;
        }

        double chance(int run, int sign, double afterTheShorterRun) {
            double seen = counts[run * SIGNS + sign] + WEIGHT_OF_THE_SHORTER_RUN * afterTheShorterRun;
            return seen / (totals[run] + WEIGHT_OF_THE_SHORTER_RUN);
        }
    }

    /** Learns from a language's common words, and from the little ones that phrases are full of. */
    public Spelling(String code, List<String> common, List<String> little) {
        this.code = code;
        accents = LanguageMarks.accentsOf(code);
        for (String word : common) {
            learn(Alphabet.ENGLISH.fold(word));
        }
        for (String word : little) {
            String letters = Alphabet.ENGLISH.fold(word.replace("'", ""));
            littleWords.add(letters);
            learn(letters);
        }
    }

    private void learn(String word) {
        for (int at = 0; at <= word.length(); at++) {
            int sign = signAt(word, at);
            afterAnything.note(0, sign);
            afterOne.note(signAt(word, at - 1), sign);
            afterTwo.note(twoBefore(word, at), sign);
        }
    }

    String code() {
        return code;
    }

    /** Tells whether a word is one of this language's little ones, or has one of its accents, and is not so in another. */
    boolean plainlyHas(String word, Spelling other) {
        if (littleWords.contains(word)) {
            return !other.littleWords.contains(word);
        }
        return countForeignLetters(word) < other.countForeignLetters(word);
    }

    /** Scores some words, which must be in lower case. */
    double score(List<String> words) {
        double score = 0;
        for (String word : words) {
            score += scoreOfLetters(Alphabet.ENGLISH.fold(word));
            score += SCORE_OF_A_FOREIGN_LETTER * countForeignLetters(word);
        }
        return score;
    }

    private double scoreOfLetters(String word) {
        double chanceOfAll = 1;
        for (int at = 0; at <= word.length(); at++) {
            int sign = signAt(word, at);
            double chance = afterAnything.chance(0, sign, 1.0 / SIGNS);
            chance = afterOne.chance(signAt(word, at - 1), sign, chance);
            chanceOfAll *= afterTwo.chance(twoBefore(word, at), sign, chance);
        }
        double score = Math.log(chanceOfAll);
        return littleWords.contains(word) ? Math.max(score, SCORE_OF_A_LITTLE_WORD) : score;
    }

    private int countForeignLetters(String word) {
        int count = 0;
        for (int at = 0; at < word.length(); at++) {
            char letter = word.charAt(at);
            if (!Alphabet.isAscii(letter) && accents.indexOf(letter) < 0) {
                count++;
            }
        }
        return count;
    }

    private static int twoBefore(String word, int at) {
        return signAt(word, at - 2) * SIGNS + signAt(word, at - 1);
    }

    private static int signAt(String word, int at) {
        if (at < 0 || at >= word.length() || !Letters.isLetter(word.charAt(at))) {
            return EDGE;
        }
        return word.charAt(at) - 'a' + 1;
    }
}
