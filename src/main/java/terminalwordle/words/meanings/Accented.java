package terminalwordle.words.meanings;

import java.text.Normalizer;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.words.Resources;
import terminalwordle.words.alphabet.Alphabet;

/**
 * Tells apart the words that differ only in their accents. Play folds péché and pêche into one word, but a meaning
 * belongs to only one of them.
 */
final class Accented {
    /** A line has an English word with its accents. A meaning follows only if that of the plain word is not its own. */
    private static final String ENGLISH_WORDS = "wordlists/accented.txt";

    private Accented() {}

    /** Tells whether a word is written with an accent that an alphabet leaves out. */
    static boolean losesAnAccent(String written, Alphabet alphabet) {
        return !comparable(written).equals(alphabet.fold(written));
    }

    /** Tells whether two spellings are the same but for their capitals and the way that they are encoded. */
    static boolean same(String one, String other) {
        return comparable(one).equals(comparable(other));
    }

    /** A ligature makes no other word, so it is spelled out. */
    private static String comparable(String written) {
        String lower = Alphabet.foldCase(Normalizer.normalize(written, Normalizer.Form.NFKC));
        return lower.replace("œ", "oe").replace("æ", "ae");
    }

    /** Looks up an English word that is written with accents. */
    static Optional<Meaning> englishMeaning(String written) {
        String word = comparable(written);
        for (String line : Resources.lines(ENGLISH_WORDS)) {
            if (line.equals(word)) {
                return Meaning.of(Alphabet.ENGLISH.fold(word));
            }
            if (Text.before(line, ' ').equals(word)) {
                return Meaning.ofLine(line);
            }
        }
        return Optional.empty();
    }
}
