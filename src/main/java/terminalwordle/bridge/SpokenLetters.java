package terminalwordle.bridge;

import java.util.List;
import java.util.StringJoiner;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;

/** Names letters, signs and their places so that a voice says each of them. */
public final class SpokenLetters {
    private SpokenLetters() {}

    /** Names letters one by one, as in {@code C, A, T}. Without the commas a voice would run them together. */
    public static String listed(String letters) {
        StringJoiner named = new StringJoiner(", ").setEmptyValue("none");
        for (char letter : letters.toCharArray()) {
            named.add(Letters.upper(letter));
        }
        return named.toString();
    }

    /** Spells a word in which some letters are not known, as in {@code blank, P, P, 2 blanks}. */
    public static String spelled(String word, char blank) {
        StringJoiner parts = new StringJoiner(", ");
        int place = 0;
        while (place < word.length()) {
            int blanks = 0;
            while (place + blanks < word.length() && word.charAt(place + blanks) == blank) {
                blanks++;
            }
            if (blanks == 0) {
                parts.add(name(word.charAt(place)));
            } else if (blanks == 1) {
                parts.add("blank");
            } else {
                parts.add(blanks + " blanks");
            }
            place += Math.max(1, blanks);
        }
        return parts.toString();
    }

    /** A voice passes over most signs, so they are named. */
    static String name(char character) {
        if (Character.isLetterOrDigit(character)) {
            return Letters.upper(character);
        }
        return switch (character) {
            case ' ' -> "space";
            case '-' -> "hyphen";
            case '\'' -> "apostrophe";
            case ',' -> "comma";
            case '.' -> "dot";
            case '!' -> "exclamation mark";
            case '?' -> "question mark";
            case ';' -> "semicolon";
            case '[' -> "left bracket";
            case ']' -> "right bracket";
            case '/' -> "slash";
            case '&' -> "ampersand";
            default -> "sign";
        };
    }

    /** Names places that are counted from 0, as in {@code places 2 and 3}. */
    public static String places(List<Integer> places, String conjunction) {
        List<String> numbers =
                places.stream().map(place -> Integer.toString(place + 1)).toList();
        String noun = places.size() == 1 ? "place " : "places ";
        return noun + Text.listed(numbers, conjunction);
    }
}
