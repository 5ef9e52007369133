package terminalwordle.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;

/** The letters of a game, what folds into them, which are vowels, and where they lie on the keyboard. */
public final class Alphabet {
    public static final int MOST_LETTERS = 100;
    public static final Alphabet ENGLISH = new Alphabet(KeyboardLayout.QWERTY.rows(), Letters.VOWELS, List.of(), true);

    private static final String USUAL_STAND_INS = ";'[]";
    private static final String PLAIN_VOWELS = "aeiouæøœıəаеиоуыэюяієαεηιουωաեէըիոօაეიოუ";
    private static final int WIDEST_ROW = 12;

    private final String letters;
    private final List<String> keyboard;
    private final String vowels;
    private final List<String> standIns;
    private final boolean foldsAccents;
    /** By character: its place among the letters, counted from 1. */
    private final byte[] places;

    /** Each stand-in is a symbol and the letter that it types. */
    Alphabet(List<String> keyboard, String vowels, List<String> standIns, boolean foldsAccents) {
        this.keyboard = keyboard;
        this.vowels = vowels;
        this.standIns = standIns;
        this.foldsAccents = foldsAccents;
        char[] sorted = String.join("", keyboard).toCharArray();
        Arrays.sort(sorted);
        letters = new String(sorted);
        places = new byte[sorted[sorted.length - 1] + 1];
        for (int place = 0; place < sorted.length; place++) {
            places[sorted[place]] = (byte) (place + 1);
        }
    }

    /** The alphabet in which each letter of some text is itself. */
    static Alphabet madeOf(String text) {
        List<String> found = foldCase(text)
                .codePoints()
                .filter(Character::isLetter)
                .distinct()
                .mapToObj(Character::toString)
                .sorted(Comparator.comparing(letter -> Normalizer.normalize(letter, Normalizer.Form.NFD)))
                .toList();
        found.forEach(Alphabet::requireFitsOnATile);
        if (found.isEmpty() || found.size() > MOST_LETTERS) {
            throw Problem.failure(
                    "an alphabet can have 1 to " + MOST_LETTERS + " letters, and these words use " + found.size());
        }
        String letters = String.join("", found);
        String beyondZ = letters.replaceAll("[a-z]", "");
        List<String> standIns = IntStream.range(0, beyondZ.length() <= USUAL_STAND_INS.length() ? beyondZ.length() : 0)
                .mapToObj(i -> "" + USUAL_STAND_INS.charAt(i) + beyondZ.charAt(i))
                .toList();
        String vowels = found.stream()
                .filter(letter -> !letter.equals("й")
                        && PLAIN_VOWELS.indexOf(Normalizer.normalize(letter, Normalizer.Form.NFD)
                                        .charAt(0))
                                >= 0)
                .collect(Collectors.joining());
        // Enter and Delete share the last row.
        int keys = letters.length() + 3;
        int rows = (keys + WIDEST_ROW - 1) / WIDEST_ROW;
        return new Alphabet(Text.wrap(letters, (keys + rows - 1) / rows), vowels, standIns, false);
    }

    private static void requireFitsOnATile(String letter) {
        if (!Letters.isNarrow(letter.charAt(0))) {
            throw Problem.failure(
                    Text.quoted(letter)
                            + " cannot stand on a tile, which holds one narrow letter, read from left to right: Latin, Greek, Cyrillic, Armenian or Georgian");
        }
    }

    /** In the order of their code points, which is also that of sorted words. */
    public String letters() {
        return letters;
    }

    public int size() {
        return letters.length();
    }

    /** A letter's place in {@link #letters}. */
    public int indexOf(char letter) {
        return places[letter] - 1;
    }

    public boolean has(int character) {
        return character < places.length && places[character] != 0;
    }

    /** Whether text is all lower-case letters of this alphabet, as the empty text is. */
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

    /** Its own rows or, if it has all of a to z, those of a layout that the player chose, with its other letters added. */
    public List<String> keyboard(Optional<KeyboardLayout> chosen) {
        if (chosen.isEmpty() || !letters.startsWith(Letters.ALPHABET) || size() > 3 * (WIDEST_ROW - 1)) {
            return keyboard;
        }
        List<String> rows = new ArrayList<>(chosen.get().rows());
        for (int place = Letters.ALPHABET.length(); place < size(); place++) {
            int row = rows.get(1).length() <= rows.get(0).length() ? 1 : 0;
            rows.set(row, rows.get(row) + letters.charAt(place));
        }
        return rows;
    }

    /** Each is a symbol, and the letter that it types for someone who lacks that key. */
    public List<String> standIns() {
        return standIns;
    }

    /** Whether some letters can be had only from their own keys, or by a click. */
    public boolean needsItsOwnKeys() {
        return standIns.isEmpty() && !Letters.allLetters(letters);
    }

    /** As {@link #fold}, for what a player types. */
    public String typed(String text) {
        String replaced = text;
        for (String standIn : standIns) {
            replaced = replaced.replace(standIn.charAt(0), standIn.charAt(1));
        }
        return fold(replaced);
    }

    /** Lower case, without the accents that make no letter here: {@code Árbol} is {@code arbol}. Other characters stay. */
    public String fold(String text) {
        String lower = Letters.lower(text);
        if (isSettled(lower)) {
            return lower;
        }
        StringBuilder folded = new StringBuilder();
        for (int c : foldCase(text).codePoints().toArray()) {
            String character = Character.toString(c);
            boolean kept = has(c) || c < 128 || !foldsAccents;
            for (char part : (kept ? character : Normalizer.normalize(character, Normalizer.Form.NFKD)).toCharArray()) {
                folded.append(
                        Character.getType(part) == Character.NON_SPACING_MARK
                                ? ""
                                : kept ? String.valueOf(part) : plain(part));
            }
        }
        return Letters.lower(folded.toString());
    }

    /** Most text needs none of Unicode's tables, which are slow to load. */
    private boolean isSettled(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 128 && !has(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Greek's two sigmas share a capital, so on a tile they are one letter. */
    private static String foldCase(String text) {
        return Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFC)
                .replace('ς', 'σ');
    }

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

    /** {@code a to z and ñ}. */
    public String described() {
        if (!letters.startsWith(Letters.ALPHABET)) {
            return letters;
        }
        List<String> others = Text.split(Text.spacedOut(letters.substring(Letters.ALPHABET.length())), ' ');
        return Text.listed(Lists.joined(List.of("a to z"), others), "and");
    }
}
