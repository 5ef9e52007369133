package terminalwordle.words.text;

import java.util.regex.Pattern;
import terminalwordle.base.Text;

/** Turns a cell of a Markdown table into the text that a reader of the page would see. */
final class MarkdownCell {
    private static final String SIGNS = "*_`~[\\";

    /** An address may have one pair of brackets within it, as many of Wikipedia's do. */
    private static final String ADDRESS = "\\((?:[^()]{0,500}+\\([^()]{0,100}+\\))?[^()]{0,500}+\\)";

    private static final Pattern PICTURE = Pattern.compile("!\\[[^\\[\\]]{0,300}+]" + ADDRESS);
    private static final Pattern LINK = Pattern.compile("(?<!\\\\)\\[([^\\[\\]]{0,300}+)]" + ADDRESS);
    private static final Pattern CODE = Pattern.compile("(?<!\\\\)(`{1,3})([^`]++)\\1");

    /** Stars with a space on their inner side are text, as in {@code 2 * 3 * 4}. */
    private static final Pattern STARS =
            Pattern.compile("(?<!\\\\)(\\*{1,3}|~~)(?![\\s*])(.{1,300}?)(?<![\\s\\\\*])\\1");

    /** Underscores are text within a word, and where they are a gap to fill in. */
    private static final Pattern UNDERSCORES = Pattern.compile(
            "(?<![\\p{L}\\p{N}_\\\\])(_{1,2})(?![\\s_])(.{1,300}?)(?<![\\s_\\\\])\\1(?![\\p{L}\\p{N}_])");

    private static final Pattern ESCAPE = Pattern.compile("\\\\(\\p{Punct})");

    private MarkdownCell() {}

    static String plain(String cell) {
        if (!Notes.hasAnyOf(cell, SIGNS)) {
            return cell;
        }
        String text = cell;
        if (text.contains("](")) {
            text = LINK.matcher(PICTURE.matcher(text).replaceAll("")).replaceAll("$1");
        }
        text = replaced(text, "`", CODE, "$2");
        // Emphasis may stand within emphasis, so it is taken off twice.
        text = replaced(replaced(text, "*~", STARS, "$2"), "*~", STARS, "$2");
        text = replaced(text, "_", UNDERSCORES, "$2");
        return Text.strip(replaced(text, "\\", ESCAPE, "$1"));
    }

    /** The pattern is tried only on a text that has one of its signs. */
    private static String replaced(String text, String signs, Pattern pattern, String replacement) {
        return Notes.hasAnyOf(text, signs) ? pattern.matcher(text).replaceAll(replacement) : text;
    }
}
