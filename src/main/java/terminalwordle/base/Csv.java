package terminalwordle.base;

import java.util.List;
import java.util.stream.Collectors;

/** Rows for a spreadsheet. */
public final class Csv {
    private Csv() {}

    public static String row(List<String> cells) {
        return cells.stream().map(Csv::cell).collect(Collectors.joining(","));
    }

    /** An apostrophe keeps text from running as a formula, also where a spreadsheet splits cells at semicolons. */
    private static String cell(String text) {
        String inert = text.replaceAll("(^|;)(?=[\\s\"]*[-=+@])", "$1'");
        return inert.chars().anyMatch(c -> ",;\"".indexOf(c) >= 0) ? "\"" + inert.replace("\"", "\"\"") + "\"" : inert;
    }
}
