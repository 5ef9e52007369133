package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.JsonReader;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.JsonRows;

/** Reads a JSON array of words or of flashcards, which may stand inside an object. */
final class JsonList {
    private static final String START_OF_AN_OBJECT = "[\\s\\[]*+\\{\\s*+\"[^\"\\n]*+\"\\s*+:";

    private JsonList() {}

    /** Programs also write one whole object on each line, with nothing round them. */
    private static String withLinesAsAnArray(String text) {
        if (text.lines().allMatch(line -> line.startsWith("{") && line.endsWith("}"))
                && text.lines().count() > 1) {
            return text.lines().collect(Collectors.joining(",\n", "[", "]"));
        }
        return text;
    }

    /** There is no layout if the text is neither JSON nor a list in square brackets. */
    static Optional<Layout> layout(String fileName, String text, Wish wish) {
        Object value;
        try {
            value = JsonReader.read(withLinesAsAnArray(text));
        } catch (Problem notJson) {
            if (Pattern.compile(START_OF_AN_OBJECT).matcher(text).lookingAt()) {
                throw Problem.usage(LayoutSays.BROKEN_JSON.with(
                        As.quoted(fileName), As.count(JsonReader.lineOfFault(withLinesAsAnArray(text)))));
            }
            return bracketedList(text, wish);
        }
        Optional<Table> table = wish.kind() == EntryKind.CARDS ? Optional.empty() : asTable(value, wish);
        if (table.isPresent()) {
            return Optional.of(table.get().layout());
        }
        if (wish.kind() == EntryKind.CARDS || wish.namesAColumn()) {
            return Optional.of(inRowsAndColumns(new JsonRows(value), wish));
        }
        return Optional.of(new Layout(action -> new Walk(action).through(value), List.of()));
    }

    /** A mere list of words has no columns to tell of. */
    private static Layout inRowsAndColumns(JsonRows json, Wish wish) {
        Layout table = Table.withHeader(json.names(), json.cells(), wish).layout();
        return json.names().size() > 1 ? table : new Layout(table.entries(), List.of());
    }

    /** Objects that all have the same keys, and none that names the word, are the rows of a table under those keys. */
    private static Optional<Table> asTable(Object value, Wish wish) {
        List<Map<?, ?>> objects = firstListOfObjects(value);
        if (objects.isEmpty()) {
            return Optional.empty();
        }
        List<String> keys =
                objects.get(0).keySet().stream().map(String::valueOf).toList();
        boolean sameKeys =
                keys.size() > 1 && objects.size() > 1 && objects.get(1).keySet().containsAll(keys.subList(0, 2));
        boolean flat = objects.get(0).values().stream()
                        .filter(String.class::isInstance)
                        .count()
                > 1;
        boolean wordIsNamed = keys.stream().anyMatch(Headings::namesWords);
        if (!sameKeys
                || !flat
                || (wordIsNamed && !wish.namesAColumn() && wish.choice().isEmpty())) {
            return Optional.empty();
        }
        List<List<String>> rows = new ArrayList<>();
        for (Map<?, ?> object : objects) {
            rows.add(keys.stream().map(key -> writtenIn(object, key)).toList());
        }
        return Optional.of(Table.withHeader(keys, rows, wish));
    }

    private static String writtenIn(Map<?, ?> object, String key) {
        return object.containsKey(key) ? written(Objects.requireNonNull(object.get(key))) : "";
    }

    /** Several meanings may come as an array. */
    private static String written(Object value) {
        if (value instanceof List<?> items && isAllText(items)) {
            return items.stream().map(JsonList::written).collect(Collectors.joining("; "));
        }
        return value instanceof String text ? Text.strip(text) : "";
    }

    private static String textOf(Object value) {
        return Cells.withoutMarkup(written(value));
    }

    private static boolean isAllText(List<?> items) {
        return items.stream().allMatch(String.class::isInstance);
    }

    private static List<Map<?, ?>> firstListOfObjects(Object value) {
        List<Map<?, ?>> objects = new ArrayList<>();
        if (value instanceof List<?> items) {
            objects.addAll(JsonRows.objectsAmong(items));
        } else if (value instanceof Map<?, ?> wrapper
                && wrapper.values().stream().filter(List.class::isInstance).count() == 1) {
            wrapper.values().stream()
                    .filter(List.class::isInstance)
                    .forEach(list -> objects.addAll(firstListOfObjects(list)));
        }
        return objects;
    }

    /** An array that a program printed with other quotes is not JSON, but can be read as a plain list. */
    private static Optional<Layout> bracketedList(String text, Wish wish) {
        String list = Text.strip(text);
        if (!list.startsWith("[") || !list.endsWith("]")) {
            return Optional.empty();
        }
        String inside = list.substring(1, list.length() - 1);
        wish.refuseASecondColumn();
        EntryKind parts = wish.kind() == EntryKind.WORDS ? EntryKind.WORDS : EntryKind.PHRASES;
        return Optional.of(PlainList.ofArray(inside, parts));
    }

    /** One pass through JSON of any shape, which hands over each word or secret that it meets. */
    private static final class Walk {
        private final BiConsumer<String, String> action;

        /** Thousands of cards have the same few keys, so each is judged once. */
        private final Map<String, Role> roles = new HashMap<>();

        private enum Role {
            WORD,
            EXPLANATION,
            OTHER
        }

        Walk(BiConsumer<String, String> action) {
            this.action = action;
        }

        void through(Object value) {
            if (value instanceof List<?> items) {
                items.forEach(this::through);
            } else if (value instanceof Map<?, ?> members) {
                throughObject(members);
            } else if (value instanceof String text) {
                hand(text, "");
            }
        }

        /** An object is one flashcard, or a map from words to their meanings, or else a wrapper round more JSON. */
        private void throughObject(Map<?, ?> members) {
            Optional<Object> word = first(members, Role.WORD, String.class::isInstance);
            if (word.isPresent()) {
                hand(word.get().toString(), clueIn(members));
            } else if (members.values().stream().allMatch(member -> member instanceof String || isNull(member))) {
                // An object whose word is null is a card without one, and its keys are no words.
                if (first(members, Role.WORD, Walk::isNull).isEmpty()) {
                    members.forEach((key, meaning) -> hand(key.toString(), textOf(meaning)));
                }
            } else {
                // Text in a wrapper is a title or a note, and not a word to play.
                members.values().stream()
                        .filter(member -> !(member instanceof String))
                        .forEach(this::through);
            }
        }

        private String clueIn(Map<?, ?> card) {
            return first(card, Role.EXPLANATION, Walk::hasText)
                    .map(JsonList::textOf)
                    .orElse("");
        }

        private void hand(String entry, String clue) {
            action.accept(textOf(entry), clue);
        }

        private static boolean isNull(Object value) {
            return value == JsonReader.Null.VALUE;
        }

        private static boolean hasText(Object value) {
            return !textOf(value).isEmpty();
        }

        /** Finds the first member whose key has a role and whose value passes a test. */
        private Optional<Object> first(Map<?, ?> members, Role role, Predicate<Object> test) {
            for (Map.Entry<?, ?> member : members.entrySet()) {
                if (test.test(member.getValue()) && roleOf(member.getKey().toString()) == role) {
                    return Optional.of(member.getValue());
                }
            }
            return Optional.empty();
        }

        private Role roleOf(String key) {
            return roles.computeIfAbsent(key, Walk::judge);
        }

        private static Role judge(String key) {
            if (Headings.namesWords(key)) {
                return Role.WORD;
            }
            return Headings.namesExplanations(key) ? Role.EXPLANATION : Role.OTHER;
        }
    }
}
