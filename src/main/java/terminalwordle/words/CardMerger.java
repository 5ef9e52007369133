package terminalwordle.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.words.text.CardChanges;
import terminalwordle.words.text.Clues;

/** Makes one card of the entries that a file repeats. */
final class CardMerger {
    private CardMerger() {}

    static List<Flashcard> merged(List<Flashcard> rows, CardChanges changes) {
        Map<String, Flashcard> cards = new LinkedHashMap<>();
        Map<String, Flashcard> firstOfShape = new HashMap<>();
        for (Flashcard card : rows) {
            Flashcard twin = firstOfShape.putIfAbsent(card.shape(), card);
            String entry = card.written();
            if (twin != null && !cards.containsKey(entry) && differOnlyByCapitals(twin, card)) {
                entry = twin.written();
            }
            Flashcard earlier = cards.putIfAbsent(entry, card);
            if (earlier == null) {
                changes.noteCard(card);
            } else {
                changes.noteMerge(card, earlier);
                Flashcard both = earlier.joinedWith(card);
                if (!both.clue().contains(card.clue()) && !Clues.includes(both.clue(), card.clue())) {
                    changes.noteLostClue(card);
                }
                cards.put(entry, both);
            }
        }
        return new ArrayList<>(cards.values());
    }

    /** Capitals make another card only with another meaning, as in {@code essen} and {@code Essen}. */
    private static boolean differOnlyByCapitals(Flashcard first, Flashcard second) {
        // In a sentence with a gap, a capital only shows where the gap is.
        boolean gaps = first.clue().contains("_") && second.clue().contains("_");
        return first.written().equalsIgnoreCase(second.written()) && (gaps || Clues.agree(first.clue(), second.clue()));
    }
}
