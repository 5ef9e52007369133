package terminalwordle.words.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import terminalwordle.base.Text;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.FirstLines;
import terminalwordle.words.cells.Separator;

/** Reads a deck whose meanings stand below their entries, on lines that are indented. */
public final class Outline {
    /** A line with more than this below it, on average, is a topic above its words. */
    private static final int MOST_LINES_OF_A_MEANING = 3;

    private record Item(String head, List<String> below) {}

    private Outline() {}

    /** Tells whether most lines at the margin have a few below them. Indented rows of cells are a table under its titles. */
    public static boolean recognises(String text) {
        List<Item> items = itemsOf(FirstLines.startOf(text));
        long explained = items.stream().filter(item -> !item.below().isEmpty()).count();
        List<String> below =
                items.stream().flatMap(item -> item.below().stream()).toList();
        if (explained < 2 || 2 * explained <= items.size() || below.size() > MOST_LINES_OF_A_MEANING * explained) {
            return false;
        }
        return !areRows(items.stream().map(Item::head).toList()) && !areRows(below);
    }

    private static boolean areRows(List<String> lines) {
        FirstLines first = new FirstLines(String.join("\n", lines));
        return Stream.of(Separator.TAB, Separator.BAR, Separator.SPACED_DASH, Separator.SPACED_COLON)
                .anyMatch(first::halfHave);
    }

    /** A line with nothing below it is a row of one cell. */
    public static Stream<List<String>> rows(String text) {
        return itemsOf(text).stream().map(item -> Cells.filled(List.of(item.head(), String.join("; ", item.below()))));
    }

    private static List<Item> itemsOf(String text) {
        List<Item> items = new ArrayList<>();
        for (String line : text.lines().toList()) {
            String content = Cells.unnumbered(Text.strip(line));
            if (Cells.isBlankOrRule(content) || content.startsWith("#")) {
                continue;
            }
            boolean atTheMargin = !Text.isSpace(line.charAt(0));
            if (atTheMargin || items.isEmpty()) {
                items.add(new Item(content, new ArrayList<>()));
            } else {
                items.get(items.size() - 1).below().add(content);
            }
        }
        return items;
    }
}
