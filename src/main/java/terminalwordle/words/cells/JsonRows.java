package terminalwordle.words.cells;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import terminalwordle.base.Text;

/** Lays JSON of any shape out as rows and columns. Keys that come again and again name columns, and other keys are cells. */
public final class JsonRows {
    @SuppressWarnings("NotAMessage")
    private static final String CROWDANKI_TYPE = "Deck";

    /** A key explains itself in a short array. Longer arrays are lists of words, under their topics. */
    private static final int MOST_PARTS_OF_A_CLUE = 4;

    /** An object of words and meanings may have a few members that are something else. */
    private static final int MEANINGS_FOR_EACH_ODD_MEMBER = 4;

    /**
     * One row.
     *
     * @param lead is the key under which the row stands, or else its first text that has no name
     * @param cells are kept under their names, or under their places if they have none
     */
    private record Row(String lead, Map<Object, String> cells) {}

    private final List<Row> rows = new ArrayList<>();
    private final Set<Object> columns = new LinkedHashSet<>();
    private final boolean hasLeads;

    /** Thousands of cards have the same few keys, so each is judged once. */
    private final Map<String, Boolean> sides = new HashMap<>();

    public JsonRows(Object json) {
        if (json instanceof Map<?, ?> deck && CROWDANKI_TYPE.equals(deck.get("__type__"))) {
            gatherNotes(deck);
        } else {
            gather("", json, commonKeys(List.of(json)));
        }
        boolean wordIsNamed = columns.stream().anyMatch(key -> Headings.namesWords(key.toString()));
        boolean anyIsNamed = columns.stream().anyMatch(String.class::isInstance);
        long leads = rows.stream()
                .map(Row::lead)
                .filter(lead -> Cells.countWords(lead) > 0)
                .distinct()
                .count();
        // Above named cells, a key may be just a number, or the name of the whole list.
        hasLeads = !anyIsNamed || (!wordIsNamed && (leads > 1 || columns.size() == 1));
    }

    /** Returns the name of each column, which is empty if it has none. */
    public List<String> names() {
        List<String> names = new ArrayList<>(hasLeads ? List.of("") : List.of());
        columns.forEach(key -> names.add(key instanceof String name ? name : ""));
        return names;
    }

    /** Returns the rows, whose cells still have their markup. */
    public List<List<String>> cells() {
        return rows.stream().map(this::cellsOf).toList();
    }

    private List<String> cellsOf(Row row) {
        List<String> cells = new ArrayList<>(hasLeads ? List.of(row.lead()) : List.of());
        columns.forEach(key -> cells.add(row.cells().getOrDefault(key, "")));
        return cells;
    }

    /** CrowdAnki exports a deck with its settings and templates, of which only the notes' fields are cards. */
    private void gatherNotes(Map<?, ?> deck) {
        for (Map<?, ?> note : objectsUnder("notes", deck)) {
            if (note.get("fields") instanceof List<?> fields && !fields.isEmpty()) {
                List<String> texts = textsOf(fields);
                addUnnamed(texts.get(0), texts.subList(1, texts.size()));
            }
        }
        objectsUnder("children", deck).forEach(this::gatherNotes);
    }

    public static List<Map<?, ?>> objectsUnder(String key, Map<?, ?> parent) {
        if (parent.get(key) instanceof List<?> items) {
            return objectsAmong(items);
        }
        return List.of();
    }

    public static List<Map<?, ?>> objectsAmong(List<?> items) {
        List<Map<?, ?>> objects = new ArrayList<>();
        for (Object item : items) {
            if (item instanceof Map<?, ?> object) {
                objects.add(object);
            }
        }
        return objects;
    }

    /** {@code common} has the keys that most of the objects beside this value have. */
    private void gather(String key, Object value, Set<Object> common) {
        if (value instanceof List<?> items) {
            gatherArray(key, items);
        } else if (value instanceof Map<?, ?> members && isOneCard(members, common)) {
            Map<Object, String> cells = new LinkedHashMap<>();
            members.forEach((name, member) -> cells.put(name, textOf(member)));
            add(key, cells);
        } else if (value instanceof Map<?, ?> members) {
            gatherMembers(members);
        } else if (value instanceof String text) {
            add(text, Map.of());
        }
    }

    /** Arrays within an array are rows, unless they are just more lists of single words. */
    private void gatherArray(String key, List<?> items) {
        boolean areRows = items.stream().allMatch(item -> isTexts(item) && sizeOf(item) > 1)
                && (items.stream().allMatch(item -> sizeOf(item) == 2)
                        || !items.stream().allMatch(item -> Cells.areWords(textsOf(item))));
        Set<Object> common = commonKeys(items);
        for (Object item : items) {
            if (areRows) {
                List<String> texts = textsOf(item);
                addUnnamed(texts.get(0), texts.subList(1, texts.size()));
            } else {
                gather(key, item, common);
            }
        }
    }

    /** An object leads from words to their meanings, or else wraps more JSON, and then its own text is a title or a note. */
    private void gatherMembers(Map<?, ?> members) {
        long explained = members.entrySet().stream()
                .filter(member -> isAClue(member.getValue()) && !wrapsWords(member))
                .count();
        boolean hasMeanings = explained == members.size()
                || (explained > 2 && explained > MEANINGS_FOR_EACH_ODD_MEMBER * (members.size() - explained));
        boolean isOneList = members.size() == 1 && members.values().stream().allMatch(List.class::isInstance);
        Set<Object> common = commonKeys(members.values());
        boolean besideWords = members.entrySet().stream().anyMatch(JsonRows::wrapsWords);
        members.forEach((key, member) -> {
            if (besideWords && holdsOnlyFigures(member)) {
                return;
            }
            if (hasMeanings && !isOneList && (isTexts(member) || isAClue(member))) {
                addUnnamed(key.toString(), textsOf(member));
            } else if (isNested(member)) {
                gather(key.toString(), member, common);
            }
        });
    }

    /** A trainer keeps its scores beside its words. */
    private static boolean holdsOnlyFigures(Object value) {
        return value instanceof Map<?, ?> members
                && members.values().stream()
                        .allMatch(member -> !isNested(member) && Cells.countWords(textOf(member)) == 0);
    }

    private static boolean isAClue(Object value) {
        return !isNested(value) || (isTexts(value) && sizeOf(value) <= MOST_PARTS_OF_A_CLUE) || isAScoredClue(value);
    }

    /** A trainer may keep each word's score beside its meanings, as in {@code [0, ["oak", "holm"]]}. */
    private static boolean isAScoredClue(Object value) {
        return value instanceof List<?> items
                && items.size() == 2
                && items.stream().anyMatch(JsonRows::isTexts)
                && items.stream().anyMatch(item -> !isNested(item) && Cells.countWords(textOf(item)) == 0);
    }

    private boolean isOneCard(Map<?, ?> members, Set<Object> common) {
        long names = members.keySet().stream()
                .filter(key -> common.contains(key)
                        || Headings.thingNamedBy(key.toString()).isPresent())
                .count();
        if (members.isEmpty()
                || 2 * names < members.size()
                || members.entrySet().stream().anyMatch(JsonRows::wrapsWords)) {
            return false;
        }
        boolean hasASide = members.entrySet().stream()
                .anyMatch(member -> !(member.getValue() instanceof Map)
                        && namesASide(member.getKey().toString()));
        return hasASide || members.values().stream().allMatch(JsonRows::isAClue);
    }

    private static boolean wrapsWords(Map.Entry<?, ?> member) {
        return isNested(member.getValue())
                && Headings.namesWords(member.getKey().toString());
    }

    private boolean namesASide(String key) {
        return sides.computeIfAbsent(key, JsonRows::isTheNameOfASide);
    }

    /** Programmers run words together, as in {@code frenchWord}. A whole deck has a description too. */
    private static boolean isTheNameOfASide(String key) {
        String name = key.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ");
        return Headings.names(name, HeadingRole.Part.ENTRY)
                || LanguageNames.codeOf(name).isPresent()
                || (Headings.namesExplanations(name) && !name.equalsIgnoreCase("description"));
    }

    private static Set<Object> commonKeys(Collection<?> values) {
        Map<Object, Integer> counts = new HashMap<>();
        for (Object value : values) {
            if (value instanceof Map<?, ?> members) {
                members.keySet().forEach(key -> counts.merge(key, 1, Integer::sum));
            }
        }
        counts.values().removeIf(count -> count < 2 || 2 * count < values.size());
        return counts.keySet();
    }

    private void addUnnamed(String lead, List<String> texts) {
        Map<Object, String> cells = new LinkedHashMap<>();
        texts.forEach(text -> cells.put(cells.size(), text));
        add(lead, cells);
    }

    private void add(String lead, Map<Object, String> cells) {
        rows.add(new Row(Text.strip(lead), cells));
        cells.keySet().stream()
                .limit(Math.max(0, RowReader.MOST_COLUMNS - columns.size()))
                .forEach(columns::add);
    }

    private static boolean isNested(Object value) {
        return value instanceof List || value instanceof Map;
    }

    private static boolean isTexts(Object value) {
        return value instanceof List<?> items && items.stream().noneMatch(JsonRows::isNested);
    }

    private static int sizeOf(Object value) {
        return value instanceof List<?> items ? items.size() : 1;
    }

    private static List<String> textsOf(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(JsonRows::textOf).toList();
        }
        return List.of(textOf(value));
    }

    /** Several meanings may come as an array, and each may be an object, whose explanation or first text is taken. */
    private static String textOf(Object value) {
        if (value instanceof List) {
            return String.join("; ", Cells.filled(textsOf(value)));
        }
        if (value instanceof Map<?, ?> members) {
            List<Object> parts = new ArrayList<>();
            members.forEach((key, member) -> {
                if (Headings.namesExplanations(key.toString())) {
                    parts.add(member);
                }
            });
            parts.addAll(members.values());
            return parts.stream()
                    .map(JsonRows::textOf)
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("");
        }
        return value instanceof String text ? Text.strip(text) : "";
    }
}
