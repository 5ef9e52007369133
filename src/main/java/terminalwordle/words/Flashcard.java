package terminalwordle.words;

import java.text.Normalizer;
import java.util.regex.Pattern;
import terminalwordle.base.Text;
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
        return Text.printable(cutAtASpace(Normalizer.normalize(visible, Normalizer.Form.NFC), longest));
    }

    private static String cutAtASpace(String text, int longest) {
        int space = text.lastIndexOf(' ', longest - 1);
        boolean atTheSpace = text.length() > longest && space > longest / 2;
        return Text.shortened(text, atTheSpace ? space : longest);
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
        return new Flashcard(written, shape, word, cutAtASpace(both, LONGEST_CLUE));
    }

    /** Returns the clue with the entry blanked out, wherever it stands there. The rest is as its writer wrote it. */
    public Message clueWithBlanks(Alphabet alphabet) {
        return new Blanks(shape, alphabet).in(clue);
    }
}
