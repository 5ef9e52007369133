package terminalwordle.base;

import java.util.List;
import java.util.stream.Collectors;

/** Writes rows of comma-separated values, for a spreadsheet. */
public final class Csv {
    private Csv() {}

    public static String row(List<String> cells) {
        return cells.stream().map(Csv::cell).collect(Collectors.joining(","));
    }

    private static String cell(String text) {
        String harmless = withoutFormulas(text);
        boolean needsQuotes = harmless.contains(",") || harmless.contains(";") || harmless.contains("\"");
        if (needsQuotes) {
            return quoted(harmless);
        }
        return harmless;
    }

    /** Puts a cell in quotes. This alone does not keep a spreadsheet from running it as a formula. */
    public static String quoted(String cell) {
        return "\"" + cell.replace("\"", "\"\"") + "\"";
    }

    /**
     * A spreadsheet runs a cell that starts with one of {@code - = + @} as a formula, unless an apostrophe comes first.
     * Some spreadsheets split cells at semicolons, so the text after a semicolon counts as the start of a cell too.
     */
    private static String withoutFormulas(String text) {
        String startOfCell = "(^|;)";
        String formulaFollows = "(?=[\\s\"]*[-=+@])";
        return text.replaceAll(startOfCell + formulaFollows, "$1'");
    }
}
