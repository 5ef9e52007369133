package terminalwordle.words.lines;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import terminalwordle.words.cells.FirstLines;

/** Mends a table that was pasted into one column of a spreadsheet, which then put each whole line in quotes. */
public final class QuotedLines {
    /** A phrase in quotes has a space after its comma. */
    private static final String QUOTED_ROW =
            "\"(?=.*(?:[,;\t|]\\S|[->=:~/]{2}|\\s[-–—=]\\s))((?:[^\"]++|\"\")*+)\"[,;\\s]*+";

    private QuotedLines() {}

    /** Returns any other text as it is. */
    public static String unwrapped(String text) {
        List<String> lines =
                FirstLines.startOf(text).lines().filter(line -> !line.isBlank()).toList();
        if (2 * lines.stream().filter(line -> line.startsWith("\"")).count() <= lines.size()) {
            return text;
        }
        Pattern quoted = Pattern.compile(QUOTED_ROW);
        if (2 * lines.stream().filter(quoted.asMatchPredicate()).count() <= lines.size()) {
            return text;
        }
        return text.lines().map(line -> unwrapped(line, quoted)).collect(Collectors.joining("\n"));
    }

    private static String unwrapped(String line, Pattern quoted) {
        Matcher row = quoted.matcher(line);
        return row.matches() ? row.group(1).replace("\"\"", "\"") : line;
    }
}
