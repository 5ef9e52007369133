package terminalwordle.base;

import java.text.Normalizer;
import java.util.Locale;

/** The letters a to z, handled the same way in every locale. */
public final class Letters {
    public static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";
    public static final String VOWELS = "aeiou";

    private Letters() {}

    public static boolean isLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    public static boolean isVowel(int c) {
        return VOWELS.indexOf(c) >= 0;
    }

    /** True for the empty text too. */
    public static boolean allLetters(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isLetter(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public static boolean isLowerCase(String text) {
        return allLetters(text) && text.equals(lower(text));
    }

    /** Lowers A to Z only, so that no other character (the Kelvin sign, say) turns into a letter. */
    public static String lower(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = isLetter(chars[i]) ? Character.toLowerCase(chars[i]) : chars[i];
        }
        return new String(chars);
    }

    public static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    public static String upper(char letter) {
        return String.valueOf(Character.toUpperCase(letter));
    }

    /** The places of a letter in a word, as a bit for each. */
    public static int places(String word, char letter) {
        int places = 0;
        for (int i = 0; i < word.length(); i++) {
            places |= word.charAt(i) == letter ? 1 << i : 0;
        }
        return places;
    }

    public static int count(String word, char letter) {
        return Integer.bitCount(places(word, letter));
    }

    /** Lower case without accents: {@code Café} is {@code cafe}. Other characters stay. */
    public static String fold(String text) {
        if (allLetters(text)) {
            return lower(text);
        }
        StringBuilder folded = new StringBuilder();
        String decomposed = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFKD);
        for (int i = 0; i < decomposed.length(); i++) {
            char c = decomposed.charAt(i);
            switch (c) {
                case 'ß' -> folded.append("ss");
                case 'æ' -> folded.append("ae");
                case 'œ' -> folded.append("oe");
                case 'ø' -> folded.append('o');
                case 'ł' -> folded.append('l');
                case 'ı' -> folded.append('i');
                default -> folded.append(Character.getType(c) == Character.NON_SPACING_MARK ? "" : String.valueOf(c));
            }
        }
        return lower(folded.toString());
    }
}
