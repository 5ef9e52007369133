package terminalwordle.words.markdown;

import java.util.List;
import java.util.regex.Pattern;
import terminalwordle.base.Lists;
import terminalwordle.words.cells.FileFormat;
import terminalwordle.words.cells.FirstLines;
import terminalwordle.words.cells.MarkdownTable;

/** A Markdown page, as its tables and its other lines. */
public final class Page {
    /**
     * What a page has beside its tables.
     *
     * @param rows each has an entry and a clue, which may be empty
     * @param skipped the lines that are no part of a row, but for headings above cards
     * @param unread the number of those that are not prose either, and so may be cards in another form
     */
    public record Cards(List<List<String>> rows, List<String> skipped, int unread) {}

    /**
     * The lines of a page as a plain file would have them.
     *
     * @param skipped the lines that were left out
     */
    public record Plain(String text, List<String> skipped) {}

    private static final String NAME = "(?is).*\\.(?:md|markdown|mdx|mkd|mdown)";
    private static final String MARK = "(?m)^(?:#{2,6} \\S|> |: |```| *+(?:[-*+] ++|\\d++\\. )?\\*\\*\\p{L})";

    private final Block root;
    private final List<List<String>> tables;
    private final List<String> hidden;
    private final String shown;

    Page(Block root, List<List<String>> tables, List<String> hidden, String shown) {
        this.root = root;
        this.tables = tables;
        this.hidden = hidden;
        this.shown = shown;
    }

    /** Knows a page by its name, or else by front matter or two of Markdown's marks, unless it has a spreadsheet's rows. */
    public static boolean recognises(String fileName, String text) {
        if (fileName.matches(NAME)) {
            return true;
        }
        String start = FirstLines.startOf(text);
        boolean marked = Pattern.compile(MARK).matcher(start).results().count() > 1
                || PageParser.hasFrontMatter(start.lines().toList());
        return marked && !new FirstLines(start).areCells();
    }

    public static Page of(String text) {
        return PageParser.parse(text);
    }

    public List<FileFormat> tables() {
        return tables.stream().map(MarkdownTable::of).toList();
    }

    public Cards cards() {
        Cards found =
                CardFinder.cardsOf(root, tables.stream().mapToInt(List::size).sum());
        return new Cards(found.rows(), Lists.joined(hidden, found.skipped()), found.unread());
    }

    /** Such a page is a plain file in all but its name. */
    public boolean hasOnlyParagraphs() {
        return root.children().stream().flatMap(Block::andBelow).allMatch(line -> line.kind() == Block.Kind.PARAGRAPH);
    }

    /** Returns all that the page says outside its tables and headings. */
    public List<String> prose() {
        return Lists.joined(
                hidden,
                shown.lines().map(String::strip).filter(line -> !line.isEmpty()).toList());
    }

    /** Gives the page without its marks, for a reader that knows none. Beside a longer list, other lines are prose. */
    public Plain plain() {
        List<Block> lines = root.andBelow()
                .filter(block -> block.kind() != Block.Kind.HEADING)
                .toList();
        List<String> items =
                lines.stream().filter(Page::isListed).map(Block::text).toList();
        if (2 * items.size() <= lines.size()) {
            return new Plain(shown, hidden);
        }
        List<String> others =
                lines.stream().filter(line -> !isListed(line)).map(Block::text).toList();
        return new Plain(String.join("\n", items), Lists.joined(hidden, others));
    }

    private static boolean isListed(Block line) {
        return line.kind() == Block.Kind.ITEM;
    }

    static boolean endsASentence(String text) {
        return !text.isEmpty() && ".:!?。".indexOf(text.charAt(text.length() - 1)) >= 0;
    }
}
