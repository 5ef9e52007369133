package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Text;

/** Reads rows of cells as spreadsheets write them. Blank rows and {@code #} comments are passed over. */
final class RowReader {
    private static final int MOST_COLUMNS = 100;
    /** A quote that is not closed within so many characters is just a character. */
    private static final int LONGEST_QUOTED_CELL = 8192;

    private final String text;
    private final String separator;
    private int position;

    RowReader(String text, String separator) {
        this.text = text;
        this.separator = separator;
    }

    /** No cells at the end of the text. */
    List<String> next() {
        while (position < text.length()) {
            List<String> cells = row();
            // Markdown draws a rule under its header.
            if (!Cells.trimmed(String.join("", cells), "-:").isEmpty()) {
                return cells;
            }
        }
        return List.of();
    }

    List<List<String>> rest() {
        List<List<String>> rows = new ArrayList<>();
        for (List<String> row = next(); !row.isEmpty(); row = next()) {
            rows.add(row);
        }
        return rows;
    }

    private List<String> row() {
        List<String> cells = new ArrayList<>();
        position += separator.equals("|") && text.startsWith(separator, position) ? 1 : 0;
        do {
            String cell = cell();
            if (cells.size() < MOST_COLUMNS) {
                cells.add(cell);
            }
        } while (takesSeparator());
        while (!endsLine(position)) {
            position++;
        }
        position++;
        return cells;
    }

    private boolean takesSeparator() {
        boolean there = text.startsWith(separator, position);
        position += there ? separator.length() : 0;
        return there;
    }

    private String cell() {
        while (text.startsWith(" ", position) && !text.startsWith(separator, position)) {
            position++;
        }
        int from = position;
        int closing = text.startsWith("\"", from) ? closingQuote(from + 1) : -1;
        if (closing >= 0 && endsCell(closing + 1)) {
            position = closing + 1;
            return Text.strip(text.substring(from + 1, closing).replace("\"\"", "\""));
        }
        while (!endsCell(position)) {
            position++;
        }
        return Text.strip(text.substring(from, position));
    }

    private int closingQuote(int from) {
        for (int i = from;
                i < Math.min(text.length(), from + LONGEST_QUOTED_CELL);
                i += text.startsWith("\"\"", i) ? 2 : 1) {
            if (text.charAt(i) == '"' && !text.startsWith("\"\"", i)) {
                return i;
            }
        }
        return -1;
    }

    private boolean endsCell(int at) {
        return endsLine(at) || text.charAt(at) == '#' || text.startsWith(separator, at);
    }

    private boolean endsLine(int at) {
        return at >= text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }
}
