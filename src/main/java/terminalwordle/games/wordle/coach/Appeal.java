package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import terminalwordle.words.grades.Familiarity;

/** How readily a person would play a word, from most to least. It decides between guesses that are as good as equal. */
enum Appeal {
    /** The word has a real chance of being the answer. */
    COULD_WIN,
    /** The word can hardly win, but comes to mind: it is well known and, if a plural or a verb form, often heard. */
    PLAIN_WORD,
    CONTRIVED;

    /** A chance is real if it is at least this, and at least this share of the likeliest word's. */
    private static final double REAL_CHANCE = 0.02;

    private static final double REAL_SHARE = 0.1;

    static Appeal of(String word, List<Candidates> boards, Vocabulary vocabulary) {
        if (boards.stream().anyMatch(board -> isReal(board.chanceOf(word), board))) {
            return COULD_WIN;
        }
        Familiarity familiarity = vocabulary.familiarity(word);
        boolean oftenHeard = familiarity.compareTo(Familiarity.FREQUENT) <= 0;
        if (oftenHeard || (familiarity.wellKnown() && vocabulary.isLikely(word))) {
            return PLAIN_WORD;
        }
        return CONTRIVED;
    }

    static boolean isReal(double chance, Candidates board) {
        return chance >= REAL_CHANCE
                && chance >= REAL_SHARE * board.likeliest().get(0).chance();
    }

    /**
     * Puts the guesses that are as good as the best in the order of their appeal, before all others. Guesses of equal
     * appeal keep their order.
     *
     * @param asGood tells whether a guess is as good as the best
     */
    static List<Suggestion> ordered(
            List<Suggestion> ranked, Predicate<Suggestion> asGood, Function<String, Appeal> appeal) {
        List<Suggestion> ordered =
                new ArrayList<>(ranked.stream().filter(asGood).toList());
        ordered.sort(Comparator.comparing(guess -> appeal.apply(guess.word())));
        ordered.addAll(ranked.stream().filter(asGood.negate()).toList());
        return ordered;
    }
}
