package terminalwordle.words.text;

import java.util.List;
import java.util.stream.IntStream;

/** Finds the cards in a row that lists several words and as many meanings, such as {@code uno, dos, tres}. */
public final class PartByPart {
    private PartByPart() {}

    /** Pairs the parts of an entry with those of a clue that was cut down to the first of them. Any other clue gives no pairs. */
    public static List<Sides> pairsOf(String entry, String clue, String firstMeaning) {
        for (String signs : List.of(";", Sides.BETWEEN_MEANINGS)) {
            List<String> parts = Brackets.split(entry, signs);
            List<String> meanings = Brackets.split(clue, signs);
            if (arePairs(parts, meanings, entry.contains("/"))
                    && meanings.get(0).equals(firstMeaning)) {
                return IntStream.range(0, parts.size())
                        .mapToObj(place -> new Sides(parts.get(place), meanings.get(place)))
                        .toList();
            }
        }
        return List.of();
    }

    /** After a slash, a shorter part replaces only the last word of the first, as in "talk about/of". */
    private static boolean arePairs(List<String> parts, List<String> meanings, boolean slashed) {
        if (parts.size() < 2
                || parts.size() != meanings.size()
                || meanings.stream().anyMatch(PartByPart::isOnlyANote)) {
            return false;
        }
        return !slashed || (areOfOneLength(parts) && areOfOneLength(meanings));
    }

    private static boolean areOfOneLength(List<String> texts) {
        return texts.stream().map(Sides::countWords).distinct().count() == 1;
    }

    private static boolean isOnlyANote(String meaning) {
        String words = Notes.without(meaning);
        return words.isEmpty() || Forms.isArticle(words);
    }
}
