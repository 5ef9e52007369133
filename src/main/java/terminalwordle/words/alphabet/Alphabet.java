package terminalwordle.words.alphabet;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import terminalwordle.base.Letters;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/** The letters of a game, what folds into them, which are vowels, and where they lie on the keyboard. */
public final class Alphabet {
    public static final int MOST_LETTERS = 100;
    public static final Alphabet ENGLISH =
            new Alphabet(KeyboardLayout.QWERTY.rows(), Letters.VOWELS, List.of(), Accents.FOLDED);

    static final char DOTLESS_I = 'ı';
    static final char DOTTED_CAPITAL_I = 'İ';
    public static final int ASCII_CHARACTERS = 128;

    /** Unicode's loose accents start here. No text of earlier characters is changed by composing it. */
    public static final char FIRST_LOOSE_ACCENT = '\u0300';

    static final int WIDEST_ROW = 12;

    /** The three rows of a layout that the player chose have room for this many letters. */
    private static final int MOST_LETTERS_IN_A_LAYOUT = 3 * (WIDEST_ROW - 1);

    /** What becomes of a letter with an accent when the alphabet lacks it. */
    public enum Accents {
        /** It loses its accent, so that é is played as e. */
        FOLDED,
        /** It stays as it is, and so cannot be played. */
        KEPT
    }

    private final String letters;
    private final List<String> keyboard;
    private final String vowels;
    private final List<String> standIns;
    private final Accents accents;

    /** This gives each character's place among the letters, counted from 1, or 0 if it is not one of them. */
    private final byte[] places;

    /** A Latin letter folds in the same way wherever it stands, so Unicode's tables are asked about each only once. */
    private final Map<String, String> foldedLatin = new ConcurrentHashMap<>();

    /** Each stand-in is a symbol and the letter that it types. */
    public Alphabet(List<String> keyboard, String vowels, List<String> standIns, Accents accents) {
        this.keyboard = keyboard;
        this.vowels = vowels;
        this.standIns = standIns;
        this.accents = accents;
        char[] sorted = String.join("", keyboard).toCharArray();
        Arrays.sort(sorted);
        letters = new String(sorted);
        char highest = sorted[sorted.length - 1];
        places = new byte[highest + 1];
        for (int place = 0; place < sorted.length; place++) {
            places[sorted[place]] = (byte) (place + 1);
        }
    }

    /** Returns the letters in the order of their code points, which is also the order of sorted words. */
    public String letters() {
        return letters;
    }

    public int size() {
        return letters.length();
    }

    /** Returns a letter's place in {@link #letters}. */
    public int indexOf(char letter) {
        return places[letter] - 1;
    }

    public boolean has(int character) {
        return character < places.length && places[character] != 0;
    }

    /** Tells whether text is all lower-case letters of this alphabet. That is true of the empty text too. */
    public boolean spells(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!has(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public String vowels() {
        return vowels;
    }

    /**
     * Returns the rows of the on-screen keyboard. An alphabet that has all of a to z can follow a layout that the player
     * chose, with its other letters added to the top two rows. Any other alphabet keeps its own rows.
     */
    public List<String> keyboard(Optional<KeyboardLayout> chosen) {
        if (chosen.isEmpty() || !hasAToZ() || size() > MOST_LETTERS_IN_A_LAYOUT) {
            return keyboard;
        }
        List<String> rows = chosen.get().rows();
        StringBuilder top = new StringBuilder(rows.get(0));
        StringBuilder middle = new StringBuilder(rows.get(1));
        for (char letter : lettersAfterZ().toCharArray()) {
            if (middle.length() <= top.length()) {
                middle.append(letter);
            } else {
                top.append(letter);
            }
        }
        return List.of(top.toString(), middle.toString(), rows.get(2));
    }

    private boolean hasAToZ() {
        return letters.startsWith(Letters.ALPHABET);
    }

    /** The alphabet must have all of a to z. */
    private String lettersAfterZ() {
        return letters.substring(Letters.ALPHABET.length());
    }

    /** Each stand-in is a symbol, and the letter that it types for someone who lacks that key. */
    public List<String> standIns() {
        return standIns;
    }

    /** Tells whether some letters can be had only from their own keys, or by a click. */
    public boolean needsItsOwnKeys() {
        return standIns.isEmpty() && !Letters.allLetters(letters);
    }

    /** Folds what a player types, after turning each stand-in into its letter. */
    public String typed(String text) {
        String replaced = text;
        for (String standIn : standIns) {
            replaced = replaced.replace(standIn.charAt(0), standIn.charAt(1));
        }
        return fold(replaced);
    }

    /**
     * Puts text in lower case, and removes the accents that make no letter here, so that {@code Árbol} becomes
     * {@code arbol}. Other characters stay.
     */
    public String fold(String written) {
        String text = has(DOTLESS_I) ? withTurkicCapitals(written) : written;
        String lower = Letters.lower(text);
        // Most text needs none of Unicode's tables, which are slow to load.
        if (needsNoFolding(lower)) {
            return lower;
        }
        StringBuilder folded = new StringBuilder();
        for (char c : lower.toCharArray()) {
            if (c >= FIRST_LOOSE_ACCENT) {
                return foldByUnicode(text);
            }
            if (isAscii(c) || has(c)) {
                folded.append(c);
            } else {
                folded.append(foldedLatin.computeIfAbsent(String.valueOf(c), this::foldByUnicode));
            }
        }
        return folded.toString();
    }

    private String foldByUnicode(String text) {
        StringBuilder folded = new StringBuilder();
        for (int character : foldCase(text).codePoints().toArray()) {
            folded.append(foldCharacter(character));
        }
        return Letters.lower(folded.toString());
    }

    /** In an alphabet with the dotless ı, as Turkish has, I is the capital of that and İ is the capital of i. */
    static String withTurkicCapitals(String text) {
        return text.replace("I\u0307", "i").replace('I', DOTLESS_I).replace(DOTTED_CAPITAL_I, 'i');
    }

    /** Returns a letter in the form that gives its right capital, for whatever shows it in capitals. */
    public char shown(char letter) {
        return letter == 'i' && has(DOTLESS_I) ? DOTTED_CAPITAL_I : letter;
    }

    public String shown(String letters) {
        return letters.replace('i', shown('i'));
    }

    public String capital(char letter) {
        return Letters.upper(shown(letter));
    }

    /**
     * Finds the first letter that a player has typed and this alphabet lacks. It keeps its accent, since й is not и to
     * the one who typed it.
     */
    public Optional<String> lackedLetter(String text) {
        // Most text needs none of Unicode's tables, which are slow to load.
        String composed = needsNoFolding(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
        for (int at = 0; at < composed.length(); at = composed.offsetByCodePoints(at, 1)) {
            int character = composed.codePointAt(at);
            String letter = Character.toString(character);
            if (Character.isLetter(character) && !spells(typed(letter))) {
                return Optional.of(letter);
            }
        }
        return Optional.empty();
    }

    private boolean needsNoFolding(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!isAscii(c) && !has(c)) {
                return false;
            }
        }
        return true;
    }

    private String foldCharacter(int character) {
        if (has(character) || isAscii(character) || accents == Accents.KEPT) {
            return withoutLooseAccents(Character.toString(character));
        }
        String accentsApart = Normalizer.normalize(Character.toString(character), Normalizer.Form.NFKD);
        StringBuilder folded = new StringBuilder();
        for (char part : withoutLooseAccents(accentsApart).toCharArray()) {
            folded.append(plain(part));
        }
        return folded.toString();
    }

    /** Removes the accents that are written as characters of their own. */
    private static String withoutLooseAccents(String text) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!isAccent(c)) {
                kept.append(c);
            }
        }
        return kept.toString();
    }

    public static boolean isAscii(int character) {
        return character < ASCII_CHARACTERS;
    }

    /** Tells whether a character is an accent by itself, which goes on the letter before it. */
    public static boolean isAccent(char c) {
        return Character.getType(c) == Character.NON_SPACING_MARK;
    }

    /** Puts text of any script in lower case. Greek's two sigmas share a capital, so on a tile they are one letter. */
    public static String foldCase(String text) {
        String lower = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
        return lower.replace('ς', 'σ');
    }

    /** Unicode does not take these letters apart into a plain letter and an accent, so they are spelled out here. */
    private static String plain(char letter) {
        return switch (letter) {
            case 'ß' -> "ss";
            case 'æ' -> "ae";
            case 'œ' -> "oe";
            case 'ø' -> "o";
            case 'ł' -> "l";
            case 'ı' -> "i";
            default -> String.valueOf(letter);
        };
    }

    /** Names the letters for a player, as in {@code a to z and ñ}. */
    public Message described() {
        if (!hasAToZ()) {
            return As.word(letters);
        }
        List<Message> parts = new ArrayList<>();
        parts.add(AlphabetSays.A_TO_Z);
        for (char letter : lettersAfterZ().toCharArray()) {
            parts.add(As.word(String.valueOf(letter)));
        }
        return As.allOf(parts);
    }
}
