package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import terminalwordle.base.JsonReader;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;

/** Where the entries are in a word file, and what a player should be told about that. It knows no alphabet. */
public record Layout(Entries entries, List<String> remarks) {
    static final String TITLE_SKIPPED = "Skipped a title.";

    /** The layout is judged from the start of a file. */
    private static final int SAMPLE = 8192;

    private static final List<String> SEPARATORS = List.of("\t", ";", ",", "|", " - ", " – ", " — ", "=", ":");

    public interface Entries {
        /** Hands over each entry as it is written, and its explanation if it has one. */
        void forEach(BiConsumer<String, String> action);
    }

    /** With {@code phrases}, a space does not end an entry. */
    public static Layout of(String name, String whole, Optional<String> column, boolean phrases) {
        // Excel may name the separator in a line of its own.
        String text = whole.startsWith("sep=") ? "#" + whole : whole;
        String sample = text.length() <= SAMPLE
                ? text
                : text.substring(
                        0, Math.max(0, Math.max(text.lastIndexOf('\n', SAMPLE), text.lastIndexOf('\r', SAMPLE))));
        String start = Text.strip(text.substring(0, Math.min(text.length(), SAMPLE)));
        if (start.startsWith("[") || start.startsWith("{")) {
            Optional<Layout> json = json(text, phrases);
            if (json.isPresent()) {
                return json.get();
            }
        }
        if (isHunspell(name, sample)) {
            return hunspell(text);
        }
        List<Table> tables = new ArrayList<>();
        for (String separator : column.isPresent() ? Lists.plus(SEPARATORS, " ") : SEPARATORS) {
            if (sample.contains(separator)) {
                tables.add(new Table(sample, separator));
            }
        }
        return tables.isEmpty() && column.isEmpty()
                ? PlainList.of(text, sample, phrases, List.of())
                : tableOrList(text, sample, tables, column, phrases);
    }

    private static Layout tableOrList(
            String text, String sample, List<Table> possible, Optional<String> column, boolean phrases) {
        List<Table> tables = possible.stream()
                .filter(Table::hasColumns)
                .sorted(Comparator.comparing((Table table) -> !table.hasHeader())
                        .thenComparing(table -> !table.isEvident())
                        .thenComparing(Table::wordColumn))
                .toList();
        if (column.isPresent()) {
            return (tables.isEmpty() ? new Table(sample, "\t") : tables.get(0)).of(text, column);
        }
        boolean flashcards = sample.startsWith("#separator:");
        // A phrase has commas and dashes of its own, and a space follows those.
        boolean mayBePunctuation = phrases
                && !sample.contains("\t")
                && !Pattern.compile("(?m)^[^,;]*[,;]\\S").matcher(sample).find();
        if (!tables.isEmpty()
                && (flashcards || tables.get(0).hasHeader() || (tables.get(0).isEvident() && !mayBePunctuation))) {
            return tables.get(0).of(text, column);
        }
        boolean doubtful = tables.stream().anyMatch(table -> table.couldBeOne() || table.isEvident());
        return PlainList.of(
                text,
                sample,
                phrases,
                doubtful
                        ? List.of("Every column was taken; if this is a table, --column 1 takes only the first.")
                        : List.of());
    }

    /** A spelling checker's {@code .dic} starts with a count of its words. */
    private static boolean isHunspell(String name, String sample) {
        return (name.endsWith(".dic") || sample.contains("/"))
                && Range.isDigits(Text.strip(sample.lines().findFirst().orElse("")));
    }

    /** Flags or a description may follow a word, and an indented line is a comment. */
    private static Layout hunspell(String text) {
        Pattern afterWord = Pattern.compile("[/\t#]| \\w\\w:");
        return new Layout(
                action -> text.lines()
                        .skip(1)
                        .forEach(line -> action.accept(Text.strip(afterWord.split(line, 2)[0]), "")),
                List.of());
    }

    /** An array of words or of cards, perhaps inside an object. One that a program printed with other quotes is a plain list. */
    private static Optional<Layout> json(String text, boolean phrases) {
        Object value;
        try {
            value = JsonReader.read(text);
        } catch (Problem notJson) {
            String list = Text.strip(text);
            boolean bracketed = list.startsWith("[") && list.endsWith("]");
            return bracketed
                    ? Optional.of(PlainList.of(list.substring(1, list.length() - 1), "", phrases, List.of()))
                    : Optional.empty();
        }
        return Optional.of(new Layout(action -> forEachIn(value, action), List.of()));
    }

    private static void forEachIn(Object value, BiConsumer<String, String> action) {
        if (value instanceof List<?> items) {
            items.forEach(item -> forEachIn(item, action));
        } else if (value instanceof Map<?, ?> members) {
            Optional<String> word = member(members, Headings::namesWords);
            if (word.isPresent()) {
                action.accept(
                        word.get(), member(members, Headings::namesExplanations).orElse(""));
            } else if (members.values().stream().allMatch(String.class::isInstance)) {
                members.forEach((key, meaning) -> action.accept(key.toString(), meaning.toString()));
            } else {
                members.values().stream()
                        .filter(member -> !(member instanceof String))
                        .forEach(member -> forEachIn(member, action));
            }
        } else {
            action.accept(Text.strip(value.toString()), "");
        }
    }

    private static Optional<String> member(Map<?, ?> members, Predicate<String> key) {
        return members.entrySet().stream()
                .filter(member -> member.getValue() instanceof String
                        && key.test(member.getKey().toString()))
                .map(member -> member.getValue().toString())
                .findFirst();
    }
}
