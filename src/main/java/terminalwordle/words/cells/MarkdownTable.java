package terminalwordle.words.cells;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import terminalwordle.base.Text;

/** Knows a Markdown table by the rule of hyphens under its header. A page may have several, with prose between them. */
public final class MarkdownTable {
    private MarkdownTable() {}

    /** Returns nothing for a text with no such rule near its start. */
    static Optional<FileFormat> format(String text) {
        String start = FirstLines.startOf(text);
        if (start.indexOf('|') < 0 || firstHeader(start.lines().toList()).isEmpty()) {
            return Optional.empty();
        }
        List<String> lines = new ArrayList<>(text.lines().toList());
        int first = firstHeader(lines).orElseThrow();
        for (int index = first + 1; index < lines.size(); index++) {
            // The header of a later table is no row.
            if (isHeader(lines, index)) {
                lines.set(index, "");
            }
        }
        String header = Text.strip(lines.get(first));
        OptionalInt headerRow = OptionalInt.empty();
        if (!Cells.trimmed(header, "|").isEmpty()) {
            // A header that starts with # is no comment.
            lines.set(first, header.startsWith("|") ? header : "|" + header);
            String above = String.join("\n", lines.subList(0, first));
            headerRow = OptionalInt.of((int) Separator.BAR.rows(above).count());
        }
        return Optional.of(ofRows(String.join("\n", lines), headerRow));
    }

    /** Takes the lines of one table. Rows between bars are a table even without a header and a rule. */
    public static FileFormat of(List<String> lines) {
        String rows = String.join("\n", lines);
        return format(rows).orElseGet(() -> ofRows(rows, OptionalInt.empty()));
    }

    private static FileFormat ofRows(String rows, OptionalInt headerRow) {
        return new FileFormat(
                FileFormat.Kind.MARKDOWN,
                rows,
                Optional.of(Separator.BAR),
                true,
                Set.of(),
                FileFormat.Groups.NONE,
                List.of(),
                headerRow);
    }

    private static OptionalInt firstHeader(List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(index -> isHeader(lines, index))
                .findFirst();
    }

    public static boolean isHeader(List<String> lines, int index) {
        return index + 1 < lines.size() && lines.get(index).contains("|") && isRule(lines.get(index + 1));
    }

    private static boolean isRule(String line) {
        return line.contains("|")
                && line.contains("-")
                && Cells.trimmed(line, "|-:").isEmpty();
    }
}
