package terminalwordle.games.scrabble.rules;

import java.util.List;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Grades;
import terminalwordle.words.grades.Familiarity;

/**
 * Tells which words the coach expects a player to know. They are the well-known words, and two kinds that the counts of
 * speech underrate. The computer's vocabulary has no part in this, since what a seed gives depends on it.
 */
public record EverydayWords(Dictionary dictionary) {
    private static final int SHORT_WORD = 3;

    /** This is the usage of a word that a spelling checker knows, but that was never counted. */
    private static final int UNCOUNTED = 1;

    /** A regular ending, with what it takes the place of. */
    private record Ending(String added, String dropped) {}

    private static final List<Ending> ENDINGS = List.of(
            new Ending("s", ""),
            new Ending("es", ""),
            new Ending("ies", "y"),
            new Ending("ed", ""),
            new Ending("ed", "e"),
            new Ending("ied", "y"),
            new Ending("ing", ""),
            new Ending("ing", "e"));

    public boolean contains(String word) {
        Familiarity familiarity = dictionary.familiarity(word);
        if (familiarity != Familiarity.SELDOM_HEARD) {
            return familiarity.wellKnown();
        }
        Grades.Grade grade = dictionary.grades(word.length()).of(word);
        return switch (grade.likelihood()) {
            case OUR_ANSWER -> true;
            // A word that subtitles mostly write with a capital, as they do Fox and No, went uncounted.
            case EVERYDAY -> word.length() <= SHORT_WORD && grade.usage() == UNCOUNTED;
            case INFLECTED -> ENDINGS.stream().anyMatch(ending -> isPlainForm(word, ending));
            case KNOWN, UNUSUAL, OBSCURE -> false;
        };
    }

    /** A form that is seldom heard although its stem is heard all the time, such as hims, is an oddity. */
    private boolean isPlainForm(String word, Ending ending) {
        if (!word.endsWith(ending.added())) {
            return false;
        }
        String stem = word.substring(0, word.length() - ending.added().length()) + ending.dropped();
        return stem.length() >= SHORT_WORD && dictionary.familiarity(stem) != Familiarity.BASIC && contains(stem);
    }
}
