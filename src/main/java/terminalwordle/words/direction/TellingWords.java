package terminalwordle.words.direction;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.text.Notes;

/** Picks the words of a cell that tell its language. */
final class TellingWords {
    /** More would settle nothing that these have not. */
    private static final int MOST_WORDS = 12;

    private static final int LONGEST_WORD = 40;

    private TellingWords() {}

    /** Gives them in lower case. A note in brackets may be in either language, and a name or an abbreviation is spelled like neither. */
    static List<String> of(String cell) {
        String text = Cells.cutShort(cell);
        if (Notes.hasAnyOf(text, "([{")) {
            text = Notes.withoutBrackets(text);
        }
        List<String> words = new ArrayList<>();
        int start = 0;
        while (start < text.length() && words.size() < MOST_WORDS) {
            int end = start;
            while (end < text.length() && Character.isLetter(text.charAt(end))) {
                end++;
            }
            boolean mayBeAName = !words.isEmpty() && Character.isUpperCase(text.charAt(start));
            if (isTelling(text, start, end) && !mayBeAName) {
                words.add(text.substring(start, end).toLowerCase(Locale.ROOT));
            }
            start = end + 1;
        }
        return words;
    }

    private static boolean isTelling(String text, int start, int end) {
        int length = end - start;
        // A single letter is a word only where it has lost its vowel, as in "l'eau".
        if (length == 1) {
            return text.startsWith("'", end) || text.startsWith("’", end);
        }
        return length > 1 && length <= LONGEST_WORD && !Character.isUpperCase(text.charAt(end - 1));
    }
}
