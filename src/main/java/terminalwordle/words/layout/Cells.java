package terminalwordle.words.layout;

import terminalwordle.base.Text;

/** What one cell or entry of a word file holds. */
final class Cells {
    static final String SEPARATORS = ",;\t";
    private static final String QUOTES = "'\"‘’“”„«»`";

    private Cells() {}

    /** Without the number or the bullet that a list puts before it. */
    static String unnumbered(String cell) {
        int end = 0;
        while (end < cell.length() && "0123456789.)-*•–".indexOf(cell.charAt(end)) >= 0) {
            end++;
        }
        boolean marker = end > 0
                && end < cell.length()
                && Text.isSpace(cell.charAt(end))
                && !Character.isDigit(cell.charAt(end - 1));
        return marker ? Text.strip(cell.substring(end)) : cell;
    }

    static boolean isWord(String cell) {
        String word = unnumbered(cell);
        return word.codePoints().anyMatch(Character::isLetter)
                && word.chars().noneMatch(c -> Text.isSpace((char) c) || ",;:=|".indexOf(c) >= 0);
    }

    /** How many of its parts between spaces have a letter. */
    static int countWords(String cell) {
        return (int) Text.split(cell, ' ').stream()
                .filter(part -> part.codePoints().anyMatch(Character::isLetter))
                .count();
    }

    /** A flashcard's text without its formatting. */
    static String withoutMarkup(String cell) {
        return cell.indexOf('<') < 0 && cell.indexOf('&') < 0
                ? cell
                : Text.strip(cell.replaceAll("<(br|/div|/p) ?/?>|&nbsp;", " ")
                        .replaceAll("</?[a-zA-Z][^<>]{0,200}>", "")
                        .replace("&amp;", "&"));
    }

    static String withoutQuotes(String word) {
        return trimmed(word, QUOTES);
    }

    /** A phrase keeps a quote at one end only, which is its own punctuation. */
    static String unquoted(String written) {
        String phrase = Text.strip(written);
        boolean quoted = phrase.length() > 1
                && QUOTES.indexOf(phrase.charAt(0)) >= 0
                && QUOTES.indexOf(phrase.charAt(phrase.length() - 1)) >= 0;
        return quoted ? Text.strip(phrase.substring(1, phrase.length() - 1)) : phrase;
    }

    static String trimmed(String entry, String unwanted) {
        int from = 0;
        int to = entry.length();
        while (from < to && (unwanted.indexOf(entry.charAt(from)) >= 0 || Text.isSpace(entry.charAt(from)))) {
            from++;
        }
        while (from < to && (unwanted.indexOf(entry.charAt(to - 1)) >= 0 || Text.isSpace(entry.charAt(to - 1)))) {
            to--;
        }
        return entry.substring(from, to);
    }
}
