package terminalwordle.words.anki;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The decks within one of Anki's exports. Its writer may have the language on the front in one deck, and on the back in
 * the next.
 */
public final class Subdecks {
    /** A language must mark this many cells of one side, and this many times as many as of the other. */
    private static final int TELLING = 4;

    /** Counts the cells on each side of a deck that have the marks of the language. */
    private static final class Marked {
        private int entries;
        private int clues;

        boolean isPlain() {
            return Math.max(entries, clues) >= TELLING * Math.max(1, Math.min(entries, clues));
        }

        /** Is 1 if the entries have more marks, -1 if the clues have, and otherwise 0. */
        int way() {
            return Integer.signum(entries - clues);
        }
    }

    /** A row's two sides, and the name of its deck. */
    public record Row(String deck, String entry, String clue) {
        boolean hasBothSides() {
            return !entry.isEmpty() && !clue.isEmpty();
        }
    }

    private Subdecks() {}

    /** Names the decks that run the other way from the first. Unless one plainly does, none is taken to. */
    public static Set<String> turnedRound(Stream<Row> rows, Predicate<String> hasTheMarks) {
        Map<String, Marked> decks = new LinkedHashMap<>();
        rows.filter(Row::hasBothSides).forEach(row -> {
            Marked marked = decks.computeIfAbsent(row.deck(), name -> new Marked());
            if (hasTheMarks.test(row.entry())) {
                marked.entries++;
            }
            if (hasTheMarks.test(row.clue())) {
                marked.clues++;
            }
        });
        List<Integer> plainWays = decks.values().stream()
                .filter(Marked::isPlain)
                .map(Marked::way)
                .distinct()
                .toList();
        if (plainWays.size() < 2) {
            return Set.of();
        }
        int otherWay = plainWays.get(1);
        return decks.entrySet().stream()
                .filter(deck -> deck.getValue().way() == otherWay)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }
}
