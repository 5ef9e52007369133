package terminalwordle.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.parsing.Range;
import terminalwordle.words.alphabet.Alphabet;

/**
 * One card of a deck.
 *
 * @param written the entry as its file spells it, without any note, such as {@code der Löffel}
 * @param shape the entry as it is played, with its spaces and signs, such as {@code der löffel}
 * @param word its letters alone, which are what the player types
 * @param clue is one line that is safe to show, and may be empty
 */
public record Flashcard(String written, String shape, String word, String clue) {
    public static final Range LETTERS = new Range(1, 30);

    /** These stand on the board from the start. */
    private static final String SIGNS = " -'./?!¿¡";

    private static final int LONGEST_SHAPE = 38;
    private static final int LONGEST_ENTRY = 200;
    private static final int LONGEST_CLUE = 300;
    private static final int SHORTEST_STEM = 3;
    private static final List<String> ENDINGS = List.of("s", "es", "d", "ed", "ing", "ly", "en", "n");
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final Pattern WORD_AFTER_A_COMMA = Pattern.compile("[,;] ?[¿¡]?\\p{L}");

    /** Makes the card for an entry of a file. Whether it can be played is for {@link #playableIn} and {@link #fits} to say. */
    public static Flashcard of(String entry, String clue, Alphabet alphabet) {
        String written = withoutNotes(entry);
        String shape = alphabet.fold(
                Text.ascii(written.replace('ʼ', '\'').replace('´', '\'').replace('‑', '-')));
        return new Flashcard(written, shape, lettersOf(shape), oneLine(clue, LONGEST_CLUE));
    }

    /** What stands in brackets, or follows a comma or a semicolon, is a note. */
    static String withoutNotes(String entry) {
        String first = Text.before(unbracketed(entry).replace(';', ','), ',');
        return String.join(" ", Text.split(first, ' '));
    }

    /** Tells whether the note after a comma starts with a word, so that it may be the rest of a sentence. */
    static boolean mayBeCutShort(String entry) {
        return WORD_AFTER_A_COMMA.matcher(unbracketed(entry)).find();
    }

    private static String unbracketed(String entry) {
        return oneLine(entry, LONGEST_ENTRY).replaceAll("\\([^)]*\\)|\\[[^\\]]*]|\\{[^}]*}", "");
    }

    /** The text is cut before it is normalised, since normalising a long run of accents takes very long. */
    static String oneLine(String text, int longest) {
        String visible = Text.shortened(text, 2 * longest)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\\s\\p{Z}]+", " ")
                .strip();
        return Text.printable(Text.shortened(Normalizer.normalize(visible, Normalizer.Form.NFC), longest));
    }

    public static boolean isSign(int character) {
        return SIGNS.indexOf(character) >= 0;
    }

    public static String lettersOf(String text) {
        StringBuilder letters = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (!isSign(c)) {
                letters.append(c);
            }
        }
        return letters.toString();
    }

    public boolean playableIn(Alphabet alphabet) {
        return !word.isEmpty() && alphabet.spells(word);
    }

    public boolean fits() {
        return LETTERS.contains(word.length()) && shape.length() <= LONGEST_SHAPE;
    }

    /** Returns the card with a further clue, for an entry that its file has twice. */
    Flashcard alsoMeaning(String more) {
        if (clue.contains(more)) {
            return this;
        }
        String both = clue.isEmpty() ? more : clue + "; " + more;
        return new Flashcard(written, shape, word, Text.shortened(both, LONGEST_CLUE));
    }

    /** Returns the clue with the entry blanked out, wherever it stands there. The rest is as its writer wrote it. */
    public Message clueWithBlanks(Alphabet alphabet) {
        Set<String> hidden = hiddenWords();
        List<Message> parts = new ArrayList<>();
        Matcher found = WORD.matcher(clue);
        int from = 0;
        while (found.find()) {
            String folded = alphabet.fold(found.group());
            int blanks = lettersToHide(folded, hidden);
            if (blanks > 0) {
                parts.add(As.own(clue.substring(from, found.start())));
                parts.add(WordsSays.BLANK.with(As.typed("_".repeat(blanks))));
                parts.add(As.own(folded.substring(blanks)));
                from = found.end();
            }
        }
        parts.add(As.own(clue.substring(from)));
        return As.cells(parts);
    }

    /** Of an entry's several words, the short ones may stay in its clue. */
    private Set<String> hiddenWords() {
        List<String> parts =
                WORD.matcher(shape).results().map(part -> part.group()).toList();
        int longest = parts.stream().mapToInt(String::length).max().orElse(0);
        Set<String> hidden = new HashSet<>(Set.of(word));
        parts.stream()
                .filter(part -> part.length() == longest || part.length() > "the".length() || !shape.contains(" "))
                .forEach(hidden::add);
        return hidden;
    }

    /** An example sentence often has the entry with an ending, as in "he wields". The ending stays in view. */
    private static int lettersToHide(String word, Set<String> hidden) {
        if (hidden.contains(word)) {
            return word.length();
        }
        for (String ending : ENDINGS) {
            int stem = word.length() - ending.length();
            if (word.endsWith(ending) && stem >= SHORTEST_STEM && hidden.contains(word.substring(0, stem))) {
                return stem;
            }
        }
        return 0;
    }
}
