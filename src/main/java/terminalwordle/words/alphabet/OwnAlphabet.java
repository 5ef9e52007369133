package terminalwordle.words.alphabet;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;

/** Makes an alphabet out of the letters of a player's own file. In it, a letter with an accent is a letter of its own. */
public final class OwnAlphabet {
    /** These symbols type the letters beyond a to z, if there are no more such letters than symbols. */
    private static final String USUAL_STAND_INS = ";'[]";

    /** These are the vowels of the Latin, Cyrillic, Greek, Armenian and Georgian scripts, without accents. */
    private static final String PLAIN_VOWELS = "aeiouæøœıəаеиоуыэюяієαεηιουωաեէըիոօაეიოუ";

    /** Enter and Delete share the keyboard's last row with letters, and take the room of this many. */
    private static final int ROOM_FOR_ENTER_AND_DELETE = 3;

    private OwnAlphabet() {}

    /** Makes the alphabet of the letters in some text, or refuses letters that no game could show. */
    public static Alphabet madeOf(String text) {
        boolean turkic = text.indexOf(Alphabet.DOTLESS_I) >= 0 || text.indexOf(Alphabet.DOTTED_CAPITAL_I) >= 0;
        List<String> found = lettersIn(turkic ? Alphabet.withTurkicCapitals(text) + Alphabet.DOTLESS_I : text);
        for (String letter : found) {
            requireFitsOnATile(letter);
        }
        if (found.isEmpty() || found.size() > Alphabet.MOST_LETTERS) {
            throw Problem.failure(
                    AlphabetSays.WRONG_NUMBER_OF_LETTERS.with(As.count(Alphabet.MOST_LETTERS), As.count(found.size())));
        }
        String letters = String.join("", found);
        String vowels = found.stream().filter(OwnAlphabet::isVowel).collect(Collectors.joining());
        return new Alphabet(keyboardRows(letters), vowels, standIns(letters), Alphabet.Accents.KEPT);
    }

    /** Lists the different letters, sorted so that one with an accent comes just after the same one without. */
    private static List<String> lettersIn(String text) {
        return Alphabet.foldCase(text)
                .codePoints()
                .filter(Character::isLetter)
                .distinct()
                .mapToObj(Character::toString)
                .sorted(Comparator.comparing(OwnAlphabet::accentsApart))
                .toList();
    }

    /** Writes a letter as its plain form followed by its accents. */
    private static String accentsApart(String letter) {
        return Normalizer.normalize(letter, Normalizer.Form.NFD);
    }

    private static void requireFitsOnATile(String letter) {
        if (!Letters.isNarrow(letter.charAt(0))) {
            throw Problem.failure(AlphabetSays.DOES_NOT_FIT_A_TILE.with(As.quoted(letter)));
        }
    }

    private static boolean isVowel(String letter) {
        // Unicode treats й as the vowel и with an accent, but it is a consonant.
        if (letter.equals("й")) {
            return false;
        }
        char plainForm = accentsApart(letter).charAt(0);
        return PLAIN_VOWELS.indexOf(plainForm) >= 0;
    }

    private static List<String> standIns(String letters) {
        String beyondZ = letters.replaceAll("[a-z]", "");
        if (beyondZ.length() > USUAL_STAND_INS.length()) {
            return List.of();
        }
        List<String> standIns = new ArrayList<>();
        for (int i = 0; i < beyondZ.length(); i++) {
            String symbol = USUAL_STAND_INS.substring(i, i + 1);
            standIns.add(symbol + beyondZ.charAt(i));
        }
        return List.copyOf(standIns);
    }

    /** Shares the letters out evenly among as few rows as will hold them. */
    private static List<String> keyboardRows(String letters) {
        int keys = letters.length() + ROOM_FOR_ENTER_AND_DELETE;
        int rows = divideRoundingUp(keys, Alphabet.WIDEST_ROW);
        int keysInARow = divideRoundingUp(keys, rows);
        return Text.wrap(letters, keysInARow);
    }

    private static int divideRoundingUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
