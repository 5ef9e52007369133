package terminalwordle.words.cells;

import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.words.text.Markup;

/** Judges and tidies the text of one cell or entry of a word file. */
public final class Cells {
    public static final String SEPARATORS = ",;\t";

    private static final String QUOTES = "'\"‘’“”„«»`";
    private static final String NUMBERING_AND_BULLETS = "0123456789.)-*•–";
    private static final String NEVER_IN_A_WORD = ",;:=|";

    private static final int LONGEST_CELL = 1000;
    private static final int LONGEST_MARKED_UP_CELL = 8192;

    private Cells() {}

    /** Removes the number or the bullet that a list puts before an entry, such as {@code 1. } or {@code - }. */
    public static String unnumbered(String cell) {
        int end = 0;
        while (end < cell.length() && NUMBERING_AND_BULLETS.indexOf(cell.charAt(end)) >= 0) {
            end++;
        }
        if (end == 0 || end == cell.length()) {
            return cell;
        }
        // A bare number, as in "101 dalmatians", belongs to the entry.
        boolean bareNumber = Character.isDigit(cell.charAt(end - 1));
        if (bareNumber || !Text.isSpace(cell.charAt(end))) {
            return cell;
        }
        return Text.strip(cell.substring(end));
    }

    /** Tells whether a text only counts its line, as {@code 12} or {@code Q3} does. */
    public static boolean isANumber(String text) {
        return countWords(text) == 0
                || (Character.isDigit(text.charAt(text.length() - 1)) && text.matches("\\p{Lu}\\d+"));
    }

    /** Tells whether a cell holds a single word, apart from any number or bullet before it. */
    public static boolean isWord(String cell) {
        String word = unnumbered(cell);
        for (char c : word.toCharArray()) {
            if (isSpaceOrOneOf(NEVER_IN_A_WORD, c)) {
                return false;
            }
        }
        return hasLetter(word);
    }

    /** Tells whether a line is wholly within one pair of brackets. */
    public static boolean isRemark(String line) {
        if (!line.startsWith("(") && !line.startsWith("[")) {
            return false;
        }
        int depth = 0;
        for (int i = 0; i < line.length(); i++) {
            if ("([".indexOf(line.charAt(i)) >= 0) {
                depth++;
            } else if (")]".indexOf(line.charAt(i)) >= 0) {
                depth--;
            }
            if (depth == 0) {
                return i == line.length() - 1;
            }
        }
        return false;
    }

    /** Counts the parts between spaces that have a letter. */
    public static int countWords(String cell) {
        int words = 0;
        for (String part : Text.split(cell, ' ')) {
            if (hasLetter(part)) {
                words++;
            }
        }
        return words;
    }

    /** Gives the mean number of words, which is 0 for no cells. */
    public static double wordsPerCell(List<String> cells) {
        return cells.stream().mapToInt(Cells::countWords).average().orElse(0);
    }

    /** Tells whether every cell of a row that is filled holds a single word. */
    public static boolean areWords(List<String> row) {
        return filled(row).stream().allMatch(Cells::isWord);
    }

    /** A row that is too short has empty cells at its end. */
    public static String at(List<String> row, int column) {
        return column < row.size() ? row.get(column) : "";
    }

    /** Gives an entry without its number, its bullet or its quotes. */
    public static String bare(String entry) {
        return unquotedPhrase(unnumbered(entry));
    }

    /** A rule is drawn with hyphens, and in Markdown with colons too. */
    public static boolean isBlankOrRule(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (!isSpaceOrOneOf("-:", line.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Cuts a cell that is longer than any card could be, even with its markup. */
    public static String cutShort(String cell) {
        return Text.shortened(cell, LONGEST_MARKED_UP_CELL);
    }

    private static boolean hasLetter(String text) {
        return text.codePoints().anyMatch(Character::isLetter);
    }

    /** Leaves the empty cells out of a row or a column. */
    public static List<String> filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** Removes the HTML with which a flashcard's text is formatted. A cell that is longer than any card is cut short. */
    public static String withoutMarkup(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c == '<' || c == '&' || c == '[' || c == '{') {
                return Text.shortened(Markup.plain(cutShort(cell)), LONGEST_CELL);
            }
        }
        return Text.shortened(cell, LONGEST_CELL);
    }

    public static String unquotedWord(String word) {
        return trimmed(word, QUOTES);
    }

    /** Removes a pair of quotes. A quote at one end only stays, because it is the phrase's own punctuation. */
    public static String unquotedPhrase(String written) {
        String phrase = Text.strip(written);
        int last = phrase.length() - 1;
        boolean quoted = last > 0 && isQuote(phrase.charAt(0)) && isQuote(phrase.charAt(last));
        if (quoted) {
            return Text.strip(phrase.substring(1, last));
        }
        return phrase;
    }

    private static boolean isQuote(char c) {
        return QUOTES.indexOf(c) >= 0;
    }

    /** Removes spaces, and any of the unwanted characters, from both ends. */
    public static String trimmed(String entry, String unwanted) {
        int from = 0;
        int to = entry.length();
        while (from < to && isSpaceOrOneOf(unwanted, entry.charAt(from))) {
            from++;
        }
        while (from < to && isSpaceOrOneOf(unwanted, entry.charAt(to - 1))) {
            to--;
        }
        return entry.substring(from, to);
    }

    private static boolean isSpaceOrOneOf(String characters, char c) {
        return characters.indexOf(c) >= 0 || Text.isSpace(c);
    }
}
