package terminalwordle.words;

import java.util.regex.Pattern;
import terminalwordle.base.Text;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.text.Notes;

/** The characters of a card's entry that stand on the board from the start, so that only its letters are typed. */
public final class CardSigns {
    private static final String OF_WORDS = " -',./?!¿¡";

    /** These belong in a phrase, but more often show that a line is a heading or a note. */
    private static final String OF_PHRASES = "0123456789:;\"«»„&%+=€$£°";

    private static final Pattern HEADING =
            Pattern.compile("(?:\\S+ \\d{1,2}|\\S+(?: \\S+)? \\d{1,2}\\.\\d+)(?::.*)?|\\S+(?: \\S+)?:");

    private static final int FEWEST_LETTERS = 3;

    private CardSigns() {}

    public static boolean isSign(int character) {
        if (character >= 'a' && character <= 'z') {
            return false;
        }
        return OF_WORDS.indexOf(character) >= 0 || OF_PHRASES.indexOf(character) >= 0;
    }

    public static String lettersOf(String text) {
        char[] letters = text.toCharArray();
        int count = 0;
        for (char c : letters) {
            if (!isSign(c)) {
                letters[count] = c;
                count++;
            }
        }
        return count == letters.length ? text : new String(letters, 0, count);
    }

    /** Replaces typographic apostrophes, dashes and the like with those that a keyboard has. */
    public static String madePlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '`' || (!Alphabet.isAscii(c) && (c == 'ʼ' || !Character.isLetter(c)))) {
                // People who cannot find the apostrophe's key type one of the two accents.
                String apostrophes = text.replace('ʼ', '\'').replace('´', '\'').replace('`', '\'');
                return Text.ascii(apostrophes.replace('‑', '-'));
            }
        }
        return text;
    }

    /** Tells whether a card's signs show it to be none, as those of {@code Unit 3} and {@code 7h30} do. */
    static boolean ruleOut(Flashcard card) {
        if (!Notes.hasAnyOf(card.shape(), OF_PHRASES)) {
            return false;
        }
        return card.clue().isEmpty()
                || card.word().length() < FEWEST_LETTERS
                || HEADING.matcher(card.written()).matches();
    }
}
