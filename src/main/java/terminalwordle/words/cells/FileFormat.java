package terminalwordle.words.cells;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import terminalwordle.words.text.Markup;

/**
 * What a file says of itself. Whatever it says is believed.
 *
 * @param text the file, with whatever is not a row of its table made harmless
 * @param html is false where {@code <} is text
 * @param notTheCard the columns, counted from 0, that hold a note's id, type, deck or tags
 * @param names the names of the columns, where the file gives them apart from its rows
 * @param headerRow the row, counted from 0, that the file marks as its header
 */
public record FileFormat(
        Kind kind,
        String text,
        Optional<Separator> separator,
        boolean html,
        Set<Integer> notTheCard,
        Groups groups,
        List<String> names,
        OptionalInt headerRow) {

    /** An export is a program's, which writes cards and nothing else. */
    public enum Kind {
        PLAIN,
        MARKDOWN,
        EXPORT
    }

    /** The columns that name each row's deck and its type of note, where an export has them. */
    public record Groups(OptionalInt deck, OptionalInt noteType) {
        static final Groups NONE = new Groups(OptionalInt.empty(), OptionalInt.empty());
    }

    private static final String EXCEL_LINE = "sep=";

    /** Reads Excel's first line, Anki's lines at the top, or Markdown's rule under a header. */
    public static FileFormat of(String text) {
        if (text.regionMatches(true, 0, EXCEL_LINE, 0, EXCEL_LINE.length())) {
            return ofExcel(text);
        }
        return AnkiLines.format(text)
                .or(() -> MarkdownTable.format(text))
                .orElseGet(() -> plain(text, Optional.empty()));
    }

    /** The line that names the separator is turned into a comment. */
    private static FileFormat ofExcel(String text) {
        String named = text.lines().findFirst().orElseThrow().substring(EXCEL_LINE.length());
        Optional<Separator> separator =
                named.chars().mapToObj(Character::toString).findFirst().map(Separator::of);
        return plain("#" + text, separator);
    }

    public static FileFormat plain(String text, Optional<Separator> separator) {
        return new FileFormat(Kind.PLAIN, text, separator, true, Set.of(), Groups.NONE, List.of(), OptionalInt.empty());
    }

    /** This is the format of cells that are parted already, under names that came with them. */
    public static FileFormat ofCellsNamed(List<String> names) {
        return new FileFormat(
                Kind.EXPORT, "", Optional.empty(), true, Set.of(), Groups.NONE, names, OptionalInt.empty());
    }

    /** Tells whether this is an export of Anki's cards as they are shown, rather than of its notes. */
    public boolean showsCards() {
        return kind == Kind.EXPORT && html && text.contains(AnkiLines.RULE);
    }

    /** Gives the text of a cell, without the markup that this format allows. */
    public String textOf(String cell) {
        String text = Cells.cutShort(cell);
        if (kind == Kind.EXPORT && html) {
            text = AnkiLines.ownPartOf(text);
        }
        if (kind == Kind.MARKDOWN) {
            text = Markup.withoutMarkdown(text);
        } else if (html && text.contains("**")) {
            text = Markup.withoutBold(text);
        }
        return html ? Cells.withoutMarkup(text) : text;
    }
}
