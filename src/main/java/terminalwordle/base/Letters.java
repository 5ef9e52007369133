package terminalwordle.base;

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

    /** Letter for letter, since a tile holds one. */
    public static String upper(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = capital(chars[i]);
        }
        return new String(chars);
    }

    public static String upper(char letter) {
        return String.valueOf(capital(letter));
    }

    /** A letter with no capital that a tile can hold, such as ß, the dotless ı or a Georgian one, stays as it is. */
    private static char capital(char letter) {
        char capital = Character.toUpperCase(letter);
        return Character.toLowerCase(capital) == letter && isNarrow(capital) ? capital : letter;
    }

    /** Whether it takes one cell and reads from left to right: Latin with its signs, Greek, Cyrillic, Armenian or Georgian. */
    public static boolean isNarrow(char c) {
        return (c >= ' ' && c <= '~')
                || (c >= '¡' && c <= 'ʯ' && c != '\u00AD')
                || (Character.isLetter(c)
                        && ((c >= 'Ά' && c <= 'և') || (c >= 'ა' && c <= 'ჺ') || (c >= 'Ḁ' && c <= 'ῼ')));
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
}
