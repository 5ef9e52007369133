package terminalwordle.words.cells;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Letters;

/** Reads the lines at the top of Anki's export, such as {@code #separator:tab} and {@code #guid column:1}. */
@SuppressWarnings("NotAMessage")
final class AnkiLines {
    private static final String LINE = "(?i)#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)";
    private static final Map<String, String> SEPARATORS =
            Map.of("tab", "\t", "comma", ",", "semicolon", ";", "pipe", "|", "colon", ":", "space", " ");

    static final String RULE = "<hr id=";
    private static final String ABOVE_THE_ANSWER = "(?s)^.*?<hr id=\"*answer\"*>";
    private static final String ASIDE =
            "(?s)<div class=\"*(?:tags?|deck|comments?|notes?|examples?|hints?)\"*>.*?</div>";

    private AnkiLines() {}

    /** An exported card repeats its front on its back, above a rule, and may show its tags and notes on both. */
    static String ownPartOf(String side) {
        if (!side.contains(RULE) && !side.contains("<div class=")) {
            return side;
        }
        String own = side.replaceFirst(ABOVE_THE_ANSWER, "").replaceAll(ASIDE, " ");
        return Cells.withoutMarkup(own).isEmpty() ? side : own;
    }

    /** Returns nothing for a text without such lines. */
    static Optional<FileFormat> format(String text) {
        if (!text.startsWith("#")) {
            return Optional.empty();
        }
        Map<String, String> values = new HashMap<>();
        text.lines()
                .takeWhile(line -> line.startsWith("#"))
                .map(Pattern.compile(LINE)::matcher)
                .filter(Matcher::matches)
                .forEach(line -> values.put(Letters.lower(line.group(1)), line.group(2)));
        if (values.isEmpty()) {
            return Optional.empty();
        }
        Separator separator = Optional.ofNullable(values.get("separator"))
                .map(AnkiLines::separator)
                .or(() -> new FirstLines(text).commonestSeparators().stream().findFirst())
                .orElse(Separator.TAB);
        boolean html = !unpadded(values.getOrDefault("html", "")).equalsIgnoreCase("false");
        List<String> names =
                separator.rows(values.getOrDefault("columns", "")).findFirst().orElse(List.of());
        String rows = text;
        if (columnIn(values.getOrDefault("guid column", "")).equals(OptionalInt.of(0))) {
            rows = withNoIdAsAComment(text, separator);
        }
        return Optional.of(new FileFormat(
                FileFormat.Kind.EXPORT,
                rows,
                Optional.of(separator),
                html,
                notTheCard(values),
                new FileFormat.Groups(
                        columnIn(values.getOrDefault("deck column", "")),
                        columnIn(values.getOrDefault("notetype column", ""))),
                names,
                OptionalInt.empty()));
    }

    /** Anki's ids are random signs, so some start with #. An id is no part of a card, and can do without that one. */
    private static String withNoIdAsAComment(String text, Separator separator) {
        return text.replaceAll("(?m)^#(?!(?i:separator|columns|html):)(?=\\S{5,12}" + separator.pattern() + ")", "");
    }

    private static Set<Integer> notTheCard(Map<String, String> values) {
        Set<Integer> columns = new HashSet<>();
        values.forEach((key, value) -> {
            if (key.endsWith("column")) {
                columnIn(value).ifPresent(columns::add);
            }
        });
        return columns;
    }

    /** Anki counts its columns from 1. */
    private static OptionalInt columnIn(String value) {
        String number = unpadded(value);
        if (!number.matches("\\d{1,3}")) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(Integer.parseInt(number) - 1);
    }

    /** A spreadsheet pads these lines with its separator. */
    private static String unpadded(String value) {
        return Cells.unquotedPhrase(Cells.trimmed(value, Cells.SEPARATORS));
    }

    /** The separator is named, or else it is written as itself. */
    private static Separator separator(String written) {
        String name = unpadded(written);
        if (name.isEmpty() && !written.isEmpty()) {
            return Separator.of(written.substring(0, 1));
        }
        if (name.length() == 1) {
            return Separator.of(name);
        }
        return Separator.of(SEPARATORS.getOrDefault(Letters.lower(name), "\t"));
    }
}
