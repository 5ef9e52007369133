package terminalwordle.words.layout;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Letters;

/**
 * What the lines at the top of Anki's export say, such as {@code #separator:tab} and {@code #guid column:1}.
 *
 * @param notTheCard the columns, counted from 0, that hold a note's id, type, deck or tags
 * @param header the names of the columns, which is empty if the export gives none
 */
record AnkiLines(String separator, Set<Integer> notTheCard, List<String> header) {
    private static final Pattern LINE =
            Pattern.compile("#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)");
    private static final Map<String, String> SEPARATORS =
            Map.of("tab", "\t", "comma", ",", "semicolon", ";", "pipe", "|", "colon", ":", "space", " ");

    /** Returns nothing for a text without such lines. */
    static Optional<AnkiLines> of(String text) {
        Map<String, String> values = new HashMap<>();
        text.lines()
                .takeWhile(line -> line.startsWith("#"))
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .forEach(line -> values.put(line.group(1), line.group(2)));
        if (values.isEmpty()) {
            return Optional.empty();
        }
        String separator = separator(values.getOrDefault("separator", "tab"));
        Set<Integer> notTheCard = new HashSet<>();
        values.forEach((key, value) -> {
            // A spreadsheet pads these lines with its separator.
            String number = Cells.trimmed(value, Cells.SEPARATORS);
            if (key.endsWith("column") && number.matches("\\d{1,3}")) {
                notTheCard.add(Integer.parseInt(number) - 1);
            }
        });
        List<String> header =
                new RowReader(values.getOrDefault("columns", ""), separator, RowReader.Comments.WHOLE_LINES).next();
        return Optional.of(new AnkiLines(separator, notTheCard, header));
    }

    /** The separator is named, or else it is written as itself. */
    private static String separator(String written) {
        if (written.length() == 1) {
            return written;
        }
        String name = Cells.unquotedPhrase(Cells.trimmed(written, Cells.SEPARATORS));
        if (name.length() == 1) {
            return name;
        }
        return SEPARATORS.getOrDefault(Letters.lower(name), "\t");
    }
}
