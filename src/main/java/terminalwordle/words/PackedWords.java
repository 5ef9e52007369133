package terminalwordle.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import terminalwordle.base.Letters;

/** Lines of one length, read in place: a list that costs nothing until a word is asked for. */
final class PackedWords extends AbstractList<String> implements RandomAccess {
    private final byte[] text;
    private final int from;
    private final int length;
    private final int size;
    private final Alphabet alphabet;
    private final boolean ascii;

    /** The text comes from {@link #packed}. */
    PackedWords(byte[] text, int from, int to, int length, Alphabet alphabet) {
        this.alphabet = alphabet;
        this.ascii = Letters.allLetters(alphabet.letters());
        this.text = text;
        this.from = from;
        this.length = length;
        this.size = (to - from) / (length + 1);
    }

    @Override
    public String get(int index) {
        int start = from + Objects.checkIndex(index, size) * (length + 1);
        if (ascii) {
            return new String(text, start, length, ISO_8859_1);
        }
        char[] word = new char[length];
        for (int i = 0; i < length; i++) {
            word[i] = letterAt(start + i);
        }
        return new String(word);
    }

    private char letterAt(int offset) {
        return text[offset] >= 0 ? (char) text[offset] : alphabet.letters().charAt(~text[offset]);
    }

    /** UTF-8 as one byte a letter, so that lines of one length are equally long. A letter beyond ASCII is its place, inverted. */
    static byte[] packed(byte[] utf8, Alphabet alphabet) {
        if (Letters.allLetters(alphabet.letters())) {
            return utf8;
        }
        // One pass with few calls, since it runs uncompiled before the first frame.
        byte[] packed = new byte[utf8.length];
        int size = 0;
        for (int i = 0; i < utf8.length; i++) {
            if (utf8[i] >= 0) {
                packed[size++] = utf8[i];
            } else if ((utf8[i] & 0x40) != 0 && i + 2 < utf8.length) {
                packed[size++] = (byte) ~alphabet.indexOf(letterStartingAt(utf8, i));
            }
        }
        return Arrays.copyOf(packed, size);
    }

    /** A letter takes two bytes or three. */
    private static char letterStartingAt(byte[] utf8, int start) {
        int first = (utf8[start] & 0x1F) << 6 | (utf8[start + 1] & 0x3F);
        return (char) ((utf8[start] & 0x20) == 0 ? first : first << 6 | (utf8[start + 2] & 0x3F));
    }

    /** Where a word is, if the lines are in alphabetical order; or -1. */
    int find(String word) {
        int low = 0;
        int high = word.length() == length ? size : 0;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = 0;
            for (int i = 0; i < length && order == 0; i++) {
                order = letterAt(from + middle * (length + 1) + i) - word.charAt(i);
            }
            if (order == 0) {
                return middle;
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle;
        }
        return -1;
    }

    /** The words that use only these letters of a to z. Scanning the bytes spares making a string of every other word. */
    List<String> madeOf(String letters) {
        boolean[] allowed = new boolean[128];
        for (int i = 0; i < letters.length(); i++) {
            allowed[letters.charAt(i)] = true;
        }
        List<String> words = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            if (usesOnly(allowed, from + index * (length + 1))) {
                words.add(get(index));
            }
        }
        return words;
    }

    private boolean usesOnly(boolean[] allowed, int start) {
        int end = start;
        while (allowed[text[end]]) {
            end++;
        }
        return end == start + length;
    }

    @Override
    public int size() {
        return size;
    }
}
