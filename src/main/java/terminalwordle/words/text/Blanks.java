package terminalwordle.words.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.alphabet.Alphabet;

/** Hides an entry in its clue. A word of the clue is hidden whole, or not at all. */
public final class Blanks {
    /** Chinese and Japanese put no space round a foreign word. */
    private static final String LETTERS = "[\\p{L}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]]+";

    private static final Pattern WORD = Pattern.compile(LETTERS);

    /** A clue may come with gaps of its own, as a cloze does. They are read out as blanks are. */
    private static final Pattern WORD_OR_GAP = Pattern.compile(LETTERS + "|" + Cloze.SHORTEST_GAP + "+");

    /** A shorter clue is a translation, which is no use once it is blanked, even if it is the same word. */
    private static final int FEWEST_WORDS = 4;

    private static final int SHORTEST_STEM = 3;
    private static final int SHORTEST_TELLING_PART = 4;
    private static final List<String> ENDINGS = List.of("s", "es", "ed", "ing", "ly", "en");
    private static final List<String> ENDINGS_AFTER_AN_E = List.of("d", "n");

    /** These give nothing away, and a clue is hard to read without them. */
    @SuppressWarnings("NotAMessage")
    private static final Set<String> COMMON =
            Notation.setOf("about after also been before between could does each from have"
                    + " into more most only other over should some someone something such than that their them then there these"
                    + " they this those through under were what when where which while will with without would your");

    private final List<String> parts;
    private final Alphabet alphabet;

    /** Takes the entry as it is played. */
    public Blanks(String shape, Alphabet alphabet) {
        parts = WORD.matcher(shape).results().map(MatchResult::group).toList();
        this.alphabet = alphabet;
    }

    public Message in(String clue) {
        List<MatchResult> found = WORD_OR_GAP.matcher(clue).results().toList();
        List<String> words =
                found.stream().map(word -> alphabet.fold(word.group())).toList();
        List<Message> pieces = new ArrayList<>();
        boolean hides = countWords(clue) >= FEWEST_WORDS || clue.contains(Cloze.SHORTEST_GAP);
        int from = 0;
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            boolean gap = word.startsWith(Cloze.SHORTEST_GAP);
            if (gap || (hides && (givesItAway(word) || standsInTheWholeEntry(words, index)))) {
                pieces.add(As.own(clue.substring(from, found.get(index).start())));
                pieces.add(TextSays.BLANK.with(As.typed("_".repeat(word.length()))));
                from = found.get(index).end();
            }
        }
        pieces.add(As.own(clue.substring(from)));
        return As.cells(pieces);
    }

    /** Words are what spaces part, so that {@code l'arc-en-ciel} is one. */
    private static long countWords(String clue) {
        return Text.split(clue, ' ').stream()
                .filter(part -> part.codePoints().anyMatch(Character::isLetterOrDigit))
                .count();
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
