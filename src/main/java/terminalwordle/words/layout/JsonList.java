package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import terminalwordle.base.Text;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.JsonReader;

/** Reads a JSON array of words or of flashcards, which may stand inside an object. */
final class JsonList {
    private JsonList() {}

    /** There is no layout if the text is neither JSON nor a list in square brackets. */
    static Optional<Layout> layout(String text, Wish wish) {
        Object value;
        try {
            value = JsonReader.read(text);
        } catch (Problem notJson) {
            return bracketedList(text, wish.kind() == EntryKind.CARDS ? EntryKind.WORDS : wish.kind());
        }
        Optional<DeckTable> table = asTable(value, wish);
        if (table.isPresent()) {
            return Optional.of(table.get().layout());
        }
        return Optional.of(new Layout(action -> forEachIn(value, action), List.of()));
    }

    /** Objects that all have the same keys, and none that names the word, are the rows of a table under those keys. */
    private static Optional<DeckTable> asTable(Object value, Wish wish) {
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
        if (!sameKeys || !flat || (wordIsNamed && wish.column().isEmpty())) {
            return Optional.empty();
        }
        List<List<String>> rows = new ArrayList<>();
        for (Map<?, ?> object : objects) {
            rows.add(keys.stream().map(key -> textOf(object, key)).toList());
        }
        return Optional.of(DeckTable.withHeader(keys, rows, wish));
    }

    private static String textOf(Map<?, ?> object, String key) {
        if (object.get(key) instanceof String text) {
            return Cells.withoutMarkup(Text.strip(text));
        }
        return "";
    }

    private static List<Map<?, ?>> firstListOfObjects(Object value) {
        List<Map<?, ?>> objects = new ArrayList<>();
        if (value instanceof List<?> items) {
            for (Object item : items) {
                if (item instanceof Map<?, ?> object) {
                    objects.add(object);
                }
            }
        } else if (value instanceof Map<?, ?> wrapper
                && wrapper.values().stream().filter(List.class::isInstance).count() == 1) {
            wrapper.values().stream()
                    .filter(List.class::isInstance)
                    .forEach(list -> objects.addAll(firstListOfObjects(list)));
        }
        return objects;
    }

    /** An array that a program printed with other quotes is not JSON, but can be read as a plain list. */
    private static Optional<Layout> bracketedList(String text, EntryKind kind) {
        String list = Text.strip(text);
        if (!list.startsWith("[") || !list.endsWith("]")) {
            return Optional.empty();
        }
        String inside = list.substring(1, list.length() - 1);
        // An array has no title to look for, so the sample is empty.
        return Optional.of(PlainList.layout(inside, "", kind, List.of()));
    }

    private static void forEachIn(Object value, BiConsumer<String, String> action) {
        if (value instanceof List<?> items) {
            for (Object item : items) {
                forEachIn(item, action);
            }
        } else if (value instanceof Map<?, ?> members) {
            forEachInObject(members, action);
        } else if (value instanceof String text) {
            action.accept(Text.strip(text), "");
        }
    }

    /** An object is one flashcard, or a map from words to their meanings, or else a wrapper round more JSON. */
    private static void forEachInObject(Map<?, ?> members, BiConsumer<String, String> action) {
        Optional<String> word = firstText(members, Headings::namesWords);
        if (word.isPresent()) {
            Optional<String> explanation = firstText(members, Headings::namesExplanations);
            action.accept(word.get(), explanation.orElse(""));
            return;
        }
        boolean allText = members.values().stream()
                .allMatch(member -> member instanceof String || member == JsonReader.Null.VALUE);
        if (allText) {
            // An object whose word is null is a card without one, and its keys are no words.
            if (members.keySet().stream()
                    .noneMatch(
                            key -> Headings.namesWords(key.toString()) && members.get(key) == JsonReader.Null.VALUE)) {
                members.keySet().forEach(key -> action.accept(key.toString(), textOf(members, key.toString())));
            }
            return;
        }
        for (Object member : members.values()) {
            // Text in a wrapper is a title or a note, and not a word to play.
            if (!(member instanceof String)) {
                forEachIn(member, action);
            }
        }
    }

    /** Finds the first member that is text and whose key passes a test. */
    private static Optional<String> firstText(Map<?, ?> members, Predicate<String> keyTest) {
        for (Map.Entry<?, ?> member : members.entrySet()) {
            String key = member.getKey().toString();
            if (member.getValue() instanceof String text && keyTest.test(key)) {
                return Optional.of(text);
            }
        }
        return Optional.empty();
    }
}
