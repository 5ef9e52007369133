package terminalwordle.words.cells;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terminalwordle.base.Text;

/**
 * What parts the columns of a table.
 *
 * @param sign is the separator as a spreadsheet writes it, or is empty for one that people type in several forms
 * @param pattern finds it on a line. If that has a group, the group alone is the separator.
 * @param cutsOnce is for one that people type, since a clue may well have it again
 */
public record Separator(String sign, String pattern, boolean cutsOnce) {
    public static final Separator TAB = of("\t");
    public static final Separator BAR = new Separator("|", "(?<!\\\\)\\|");
    public static final Separator SPACE = of(" ");

    public static final Separator SPACED_DASH = new Separator("", "\\s[-–—=]\\s");
    public static final Separator SPACED_COLON = new Separator("", ":\\s");

    /** After a space, one of these starts a line's second side. */
    private static final String OPENING_WORD = "(?:(?:to|å|att|le|la|les|une?|el|los|las|der|die|das)[ (]|l['’])";

    /** These two cut a line that has no separator, if the player says that it holds a clue. */
    public static final Separator BEFORE_A_BRACKET = new Separator("", "\\s(?=\\()");

    public static final Separator BETWEEN_SIDES =
            new Separator("", "\\s(?:(?=" + OPENING_WORD + ")|(?!.{0,80}\\s" + OPENING_WORD + "))");

    /** In a list of cards, this stands before the meaning that only some lines have. */
    public static final Separator BEFORE_A_GLOSS = new Separator("", "\\s(?:[-–—=→]|[-=]>)\\s|:\\s");

    /** Among spaced dashes, one may have lost a space. A hyphen within a word, or before a plural's ending, is none. */
    private static final String SLIPPED_DASH =
            "(?<=[^\\s,])(?:\\s-|-\\s|(?<!\\p{L})-|\\s?[–—=]\\s?)(?=[\\p{L}\\[(]\\p{L}{2})";

    private static final Separator BARE_EQUALS = new Separator("", "=");

    /** The colons of a cloze and of a link part nothing. */
    private static final Separator BARE_COLON = new Separator("", "(?<!:):(?![:/])");

    /** These are in order of precedence. Prose has a space after its semicolons and commas, so such ones come late. */
    public static final List<Separator> USUAL = List.of(
            TAB,
            BAR,
            new Separator(";", ";\\S"),
            new Separator(",", ",\\S"),
            SPACED_DASH,
            SPACED_COLON,
            of(";"),
            of(","),
            BARE_EQUALS,
            BARE_COLON);

    public Separator(String sign, String pattern) {
        this(sign, pattern, sign.isEmpty());
    }

    static Separator of(String sign) {
        return new Separator(sign, Pattern.quote(sign));
    }

    public boolean isComma() {
        return sign.equals(",");
    }

    /** Tells whether this is so usual within a phrase that it does not make a table of phrases by itself. */
    public boolean isUsualInAPhrase() {
        return isComma() || equals(BARE_EQUALS) || equals(BARE_COLON);
    }

    /** Reads a text as rows of cells, without its comments and blank lines. */
    public Stream<List<String>> rows(String text) {
        if (!sign.isEmpty()) {
            return new RowReader(text, sign, RowReader.Comments.WHOLE_LINES).rows();
        }
        Pattern typed = Pattern.compile(pattern);
        Optional<Pattern> slipped = Optional.of(SLIPPED_DASH)
                .filter(dash -> pattern.equals(SPACED_DASH.pattern()))
                .map(Pattern::compile);
        return text.lines()
                .map(Text::strip)
                .filter(line -> !Cells.isBlankOrRule(line) && !line.startsWith("#"))
                .map(line -> cellsOf(Cells.unnumbered(line), typed, slipped))
                .map(cells -> cells.stream().map(Separator::withoutBraces).toList());
    }

    private List<String> cellsOf(String line, Pattern typed, Optional<Pattern> slipped) {
        if (!cutsOnce) {
            return Stream.of(typed.split(line, RowReader.MOST_COLUMNS))
                    .map(Text::strip)
                    .toList();
        }
        List<String> cells = typedRow(line, typed);
        if (cells.size() == 1 && slipped.isPresent()) {
            List<String> halves = halves(line, slipped.get());
            return Cells.countWords(halves.get(0)) > 0 ? halves : cells;
        }
        // A line that ends in its colon is a title, and keeps the colon to show that.
        return line.endsWith(":") && Cells.at(cells, 1).isEmpty() ? List.of(line) : cells;
    }

    /** Braces round a whole cell are as quotes. A cloze has two of them. */
    private static String withoutBraces(String cell) {
        boolean braced = cell.lastIndexOf('{') == 0 && cell.indexOf('}') == cell.length() - 1;
        return braced ? Text.strip(cell.substring(1, cell.length() - 1)) : cell;
    }

    /** Reads a text that may be a grid of words. As in any list, {@code #} starts a comment, and every separator cuts. */
    public Stream<List<String>> rowsOfWords(String text) {
        if (!sign.isEmpty()) {
            return new RowReader(text, sign, RowReader.Comments.ANYWHERE).rows();
        }
        Pattern typed = Pattern.compile(pattern);
        return text.lines()
                .map(line -> Text.before(line, '#'))
                .filter(line -> !Cells.isBlankOrRule(line))
                .map(line -> Stream.of(typed.split(line, RowReader.MOST_COLUMNS))
                        .map(Text::strip)
                        .toList());
    }

    /** A clue that is typed by hand may have the separator in it again, so a line is cut only after its number and its entry. */
    private static List<String> typedRow(String line, Pattern separator) {
        List<String> halves = halves(line, separator);
        if (halves.size() == 2 && Cells.isANumber(halves.get(0))) {
            List<String> afterTheNumber = halves(halves.get(1), separator);
            if (afterTheNumber.size() == 2) {
                return afterTheNumber;
            }
        }
        return halves;
    }

    /** Cuts a line at the first separator after any quoted entry. A line that has none stays whole. */
    public static List<String> halves(String line, Pattern separator) {
        int endOfQuotes = line.startsWith("\"") ? line.indexOf('"', 1) + 1 : 0;
        Matcher found = separator.matcher(line);
        if (!found.find(endOfQuotes)) {
            return List.of(line);
        }
        int cut = found.groupCount();
        return List.of(Text.strip(line.substring(0, found.start(cut))), Text.strip(line.substring(found.end(cut))));
    }

    /** Returns what goes between the parts of a clue that was cut because nobody quoted it, if that can happen. */
    public Optional<String> joint() {
        if (sign.isBlank()) {
            return Optional.empty();
        }
        return Optional.of(sign + " ");
    }
}
