package terminalwordle.games.wordle.challenge;

import java.math.BigInteger;
import terminalwordle.words.alphabet.Alphabet;

/**
 * Packs small numbers, words and text into one large number. Each small number is a digit whose base is its own bound,
 * so it takes just the room that it needs. Things are taken out in the order in which they were put in.
 */
final class CodeNumber {
    private static final int TEXT_LENGTHS = 128;

    /** The step from one character of a text to the next is usually less than this, up or down. */
    private static final int SMALL_STEP = 32;

    /** The first character of a text is counted as a step from this one. */
    private static final char BEFORE_THE_TEXT = 'a';

    private BigInteger value;

    /** What a 1 in the next digit is worth. */
    private BigInteger weight = BigInteger.ONE;

    CodeNumber() {
        this(BigInteger.ZERO);
    }

    CodeNumber(BigInteger value) {
        this.value = value;
    }

    BigInteger value() {
        return value;
    }

    boolean usedUp() {
        return value.signum() == 0;
    }

    /** The number must be at least 0 and less than the bound. */
    void put(int number, int bound) {
        value = value.add(weight.multiply(BigInteger.valueOf(number)));
        weight = weight.multiply(BigInteger.valueOf(bound));
    }

    int take(int bound) {
        BigInteger base = BigInteger.valueOf(bound);
        int number = value.remainder(base).intValue();
        value = value.divide(base);
        return number;
    }

    void putFlag(boolean flag) {
        if (flag) {
            put(1, 2);
        } else {
            put(0, 2);
        }
    }

    boolean takeFlag() {
        return take(2) == 1;
    }

    /** The letters go in from the last to the first. The word's length is not stored. */
    void putWord(String word, Alphabet alphabet) {
        for (int place = word.length() - 1; place >= 0; place--) {
            put(alphabet.indexOf(word.charAt(place)), alphabet.size());
        }
    }

    String takeWord(int length, Alphabet alphabet) {
        char[] word = new char[length];
        for (int place = length - 1; place >= 0; place--) {
            int index = take(alphabet.size());
            word[place] = alphabet.letters().charAt(index);
        }
        return new String(word);
    }

    /** A character that is near the one before it is stored as the step between them, which takes less room. */
    void putText(String text) {
        put(text.length(), TEXT_LENGTHS);
        char previous = BEFORE_THE_TEXT;
        for (char character : text.toCharArray()) {
            int step = character - previous;
            boolean far = Math.abs(step) >= SMALL_STEP;
            putFlag(far);
            if (far) {
                put(character, Character.MAX_VALUE);
            } else {
                put(step + SMALL_STEP, 2 * SMALL_STEP);
            }
            previous = character;
        }
    }

    String takeText() {
        char[] text = new char[take(TEXT_LENGTHS)];
        char previous = BEFORE_THE_TEXT;
        for (int i = 0; i < text.length; i++) {
            text[i] = takeCharacterAfter(previous);
            previous = text[i];
        }
        return new String(text);
    }

    private char takeCharacterAfter(char previous) {
        boolean far = takeFlag();
        if (far) {
            return (char) take(Character.MAX_VALUE);
        }
        int step = take(2 * SMALL_STEP) - SMALL_STEP;
        return (char) (previous + step);
    }
}
