package terminalwordle.words.anki;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.JsonReader;
import terminalwordle.words.cells.JsonRows;

/** The names that each type of note gives its fields. Two types may have the same fields in different orders. */
final class FieldNames {
    /** With a note's type and its deck, this many still fit a table. */
    static final int MOST_FIELDS = 98;

    /** No note has a field at this place. */
    private static final int NO_FIELD = Integer.MAX_VALUE;

    private final Map<String, List<String>> ofType = new HashMap<>();

    /** Reads Anki's description of the types. Without one the fields have no names, and still give cards. */
    FieldNames(String json) {
        try {
            if (JsonReader.read(json) instanceof Map<?, ?> types) {
                types.forEach((type, description) -> ofType.put(String.valueOf(type), namesIn(description)));
            }
        } catch (Problem notJson) {
            ofType.clear();
        }
    }

    private static List<String> namesIn(Object description) {
        if (description instanceof Map<?, ?> members) {
            return JsonRows.objectsUnder("flds", members).stream()
                    .limit(MOST_FIELDS)
                    .map(field -> String.valueOf(field.get("name")))
                    .toList();
        }
        return List.of();
    }

    List<String> of(String type) {
        return ofType.getOrDefault(type, List.of());
    }

    /** Lists, for each field of the usual type, the place of its counterpart in another: its namesake, or else what stands there. */
    List<Integer> counterparts(String usual, String other) {
        List<String> wanted = of(usual);
        List<String> names = of(other);
        List<Integer> places = new ArrayList<>();
        for (int place = 0; place < wanted.size(); place++) {
            int namesake = names.indexOf(wanted.get(place));
            boolean standsFree = place >= names.size() || !wanted.contains(names.get(place));
            if (namesake >= 0) {
                places.add(namesake);
            } else {
                places.add(standsFree ? place : NO_FIELD);
            }
        }
        return places;
    }
}
