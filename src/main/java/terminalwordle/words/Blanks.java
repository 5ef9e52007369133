package terminalwordle.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.alphabet.Alphabet;

/** Hides an entry in its clue. A word of the clue is hidden whole, or not at all. */
final class Blanks {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final int SHORTEST_STEM = 3;
    private static final int SHORTEST_TELLING_PART = 4;
    private static final List<String> ENDINGS = List.of("s", "es", "ed", "ing", "ly", "en");
    private static final List<String> ENDINGS_AFTER_AN_E = List.of("d", "n");

    /** These give nothing away, and a clue is hard to read without them. */
    private static final Set<String> COMMON = Set.of(
            "about",
            "after",
            "also",
            "been",
            "before",
            "between",
            "could",
            "does",
            "each",
            "from",
            "have",
            "into",
            "more",
            "most",
            "only",
            "other",
            "over",
            "should",
            "some",
            "someone",
            "something",
            "such",
            "than",
            "that",
            "their",
            "them",
            "then",
            "there",
            "these",
            "they",
            "this",
            "those",
            "through",
            "under",
            "were",
            "what",
            "when",
            "where",
            "which",
            "while",
            "will",
            "with",
            "without",
            "would",
            "your");

    private final List<String> parts;
    private final Alphabet alphabet;

    /** @param shape the entry as it is played */
    Blanks(String shape, Alphabet alphabet) {
        parts = WORD.matcher(shape).results().map(MatchResult::group).toList();
        this.alphabet = alphabet;
    }

    Message in(String clue) {
        List<MatchResult> found = WORD.matcher(clue).results().toList();
        List<String> words =
                found.stream().map(word -> alphabet.fold(word.group())).toList();
        List<Message> pieces = new ArrayList<>();
        int from = 0;
        for (int index = 0; index < words.size(); index++) {
            if (givesItAway(words.get(index)) || standsInTheWholeEntry(words, index)) {
                pieces.add(As.own(clue.substring(from, found.get(index).start())));
                pieces.add(WordsSays.BLANK.with(
                        As.typed("_".repeat(words.get(index).length()))));
                from = found.get(index).end();
            }
        }
        pieces.add(As.own(clue.substring(from)));
        return As.cells(pieces);
    }

    private boolean givesItAway(String word) {
        boolean tellingPart = parts.contains(word) && word.length() >= SHORTEST_TELLING_PART && !COMMON.contains(word);
        return tellingPart || isAFormOf(String.join("", parts), word);
    }

    private boolean standsInTheWholeEntry(List<String> words, int index) {
        for (int start = Math.max(0, index - parts.size() + 1); start <= index; start++) {
            if (entryStartsAt(words, start)) {
                return true;
            }
        }
        return false;
    }

    private boolean entryStartsAt(List<String> words, int start) {
        if (start + parts.size() > words.size()) {
            return false;
        }
        for (int part = 0; part < parts.size(); part++) {
            if (!isAFormOf(parts.get(part), words.get(start + part))) {
                return false;
            }
        }
        return true;
    }

    /** An example sentence often has the entry with an ending, as in "he wields". */
    private static boolean isAFormOf(String stem, String word) {
        if (stem.length() < SHORTEST_STEM || !word.startsWith(stem)) {
            return word.equals(stem);
        }
        String ending = word.substring(stem.length());
        return ending.isEmpty()
                || ENDINGS.contains(ending)
                || (stem.endsWith("e") && ENDINGS_AFTER_AN_E.contains(ending));
    }
}
