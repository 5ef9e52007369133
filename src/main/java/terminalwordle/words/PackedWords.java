package terminalwordle.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import terminalwordle.base.Letters;
import terminalwordle.words.alphabet.Alphabet;

/** A list of words of one length, read in place from the lines of a file. It costs nothing until a word is asked for. */
final class PackedWords extends AbstractList<String> implements RandomAccess {
    // In UTF-8, these bits tell the bytes of a letter beyond ASCII apart, and pick out what each of them carries.
    private static final int STARTS_A_LETTER = 0b0100_0000;
    private static final int STARTS_THREE_BYTES = 0b0010_0000;
    private static final int FIRST_BYTE_VALUE = 0b0001_1111;
    private static final int LATER_BYTE_VALUE = 0b0011_1111;
    private static final int BITS_IN_LATER_BYTE = 6;

    private final byte[] text;
    private final int from;
    private final int length;
    private final int size;
    private final Alphabet alphabet;
    private final boolean ascii;

    /** The text must come from {@link #packed}, and its lines between the two offsets must all have this length. */
    PackedWords(byte[] text, int from, int to, int length, Alphabet alphabet) {
        this.alphabet = alphabet;
        this.ascii = Letters.allLetters(alphabet.letters());
        this.text = text;
        this.from = from;
        this.length = length;
        this.size = (to - from) / (length + 1);
    }

    /**
     * Turns UTF-8 into one byte for each letter, so that words of one length take equally many bytes. A letter beyond
     * ASCII becomes its place in the alphabet with every bit inverted, which makes the byte negative.
     */
    static byte[] packed(byte[] utf8, Alphabet alphabet) {
        if (Letters.allLetters(alphabet.letters())) {
            return utf8;
        }

        byte[] packed = new byte[utf8.length];
        int size = 0;
        for (int i = 0; i < utf8.length; i++) {
            if (utf8[i] >= 0) {
                packed[size] = utf8[i];
                size++;
            } else if ((utf8[i] & STARTS_A_LETTER) != 0 && i + 2 < utf8.length) {
                // The second test passes over a letter that the end of a partial read may have cut in two.
                int place = alphabet.indexOf(letterStartingAt(utf8, i));
                packed[size] = (byte) ~place;
                size++;
            }
        }
        return Arrays.copyOf(packed, size);
    }

    /** A letter beyond ASCII takes two bytes or three. */
    private static char letterStartingAt(byte[] utf8, int start) {
        int letter = utf8[start] & FIRST_BYTE_VALUE;
        letter = (letter << BITS_IN_LATER_BYTE) | (utf8[start + 1] & LATER_BYTE_VALUE);
        if ((utf8[start] & STARTS_THREE_BYTES) != 0) {
            letter = (letter << BITS_IN_LATER_BYTE) | (utf8[start + 2] & LATER_BYTE_VALUE);
        }
        return (char) letter;
    }

    @Override
    public String get(int index) {
        Objects.checkIndex(index, size);
        int start = startOf(index);
        if (ascii) {
            return new String(text, start, length, ISO_8859_1);
        }
        char[] word = new char[length];
        for (int i = 0; i < length; i++) {
            word[i] = letterAt(start + i);
        }
        return new String(word);
    }

    /** Each word is followed by a line break. */
    private int startOf(int index) {
        return from + index * (length + 1);
    }

    private char letterAt(int offset) {
        byte packed = text[offset];
        if (packed >= 0) {
            return (char) packed;
        }
        return alphabet.letters().charAt(~packed);
    }

    /** Finds a word's index by binary search, or returns -1. The lines must be in alphabetical order. */
    int find(String word) {
        if (word.length() != length) {
            return -1;
        }
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) / 2;
            int order = compare(middle, word);
            if (order == 0) {
                return middle;
            }
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return -1;
    }

    /** Compares the word at an index with another, as {@link String#compareTo} would. */
    private int compare(int index, String word) {
        int start = startOf(index);
        for (int i = 0; i < length; i++) {
            int difference = letterAt(start + i) - word.charAt(i);
            if (difference != 0) {
                return difference;
            }
        }
        return 0;
    }

    /**
     * Lists the words that use only the given letters, which must be among a to z. Scanning the bytes spares making a
     * string of every other word.
     */
    List<String> madeOf(String letters) {
        boolean[] allowed = new boolean[Alphabet.ASCII_CHARACTERS];
        for (int i = 0; i < letters.length(); i++) {
            allowed[letters.charAt(i)] = true;
        }
        List<String> words = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            if (usesOnly(allowed, startOf(index))) {
                words.add(get(index));
            }
        }
        return words;
    }

    private boolean usesOnly(boolean[] allowed, int start) {
        for (int offset = start; offset < start + length; offset++) {
            if (!allowed[text[offset]]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int size() {
        return size;
    }
}
