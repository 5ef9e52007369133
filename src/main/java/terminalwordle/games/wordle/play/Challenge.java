package terminalwordle.games.wordle.play;

import java.math.BigInteger;
import terminalwordle.base.Letters;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;
import terminalwordle.engine.Request;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.words.FrozenLists;

/**
 * A word and its rules as a short code. The payload is scrambled, so that it gives nothing away at a glance, and ends
 * in a check that catches every single wrong character and every swap of neighbours. Of other slips, one in a billion gets by.
 */
public record Challenge(String word, Rules rules) {
    /** Crockford's base 32, which leaves out the letters that look like digits. */
    private static final String DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";

    private static final int CHECK_DIGITS = 6;
    private static final long CHECK_PRIME = 1_073_741_789;
    private static final long CHECK_FACTOR = 663_608_942;
    private static final long SCRAMBLE = 0x9E3779B97F4A7C15L;
    private static final int TRIES = (int) Rules.TRIES.max();
    private static final int DIFFICULTIES = 3;

    /** A word's length sets the code's, so it need not be stored. */
    private static int payloadDigits(int length) {
        return length + 1;
    }

    public String code() {
        long value = 0;
        for (int i = 0; i < word.length(); i++) {
            value = value * 26 + word.charAt(i) - 'a';
        }
        value = (value * TRIES + rules.tries() - 1) * DIFFICULTIES
                + rules.difficulty().ordinal();
        int digits = payloadDigits(word.length());
        long payload = mix(value, digits, SCRAMBLE);
        return Letters.upper(write(payload, digits) + write(check(payload, digits), CHECK_DIGITS));
    }

    public static Challenge fromCode(String typed) {
        String code = Letters.lower(typed)
                .replace("-", "")
                .replace(" ", "")
                .replace('o', '0')
                .replace('i', '1')
                .replace('l', '1');
        int digits = code.length() - CHECK_DIGITS;
        int length = digits - 1;
        if (!FrozenLists.LENGTHS.contains(length) || code.chars().anyMatch(c -> DIGITS.indexOf(c) < 0)) {
            throw mistyped(typed);
        }
        long payload = read(code.substring(0, digits));
        if (read(code.substring(digits)) != check(payload, digits)) {
            throw mistyped(typed);
        }
        long value = unmix(payload, digits);
        Rules rules = new Rules(
                length, (int) (value / DIFFICULTIES % TRIES) + 1, 1, Difficulty.values()[(int) (value % DIFFICULTIES)]);
        value /= (long) DIFFICULTIES * TRIES;
        char[] word = new char[length];
        for (int i = length - 1; i >= 0; i--, value /= 26) {
            word[i] = (char) ('a' + value % 26);
        }
        if (value != 0) {
            throw mistyped(typed);
        }
        return new Challenge(new String(word), rules);
    }

    public Request request() {
        return new WordleRequest.GivenWord(rules, word, true);
    }

    private static Problem mistyped(String typed) {
        return Problem.usage(
                Text.quoted(typed) + " is not a challenge code; check it for a mistyped or missing character");
    }

    /** Multiplying by an odd number spreads low bits upwards, and folding the halves brings high bits down. */
    private static long mix(long value, int digits, long factor) {
        return fold(value * factor & mask(digits), digits);
    }

    private static long unmix(long payload, int digits) {
        long inverse = BigInteger.valueOf(SCRAMBLE)
                .modInverse(BigInteger.ONE.shiftLeft(64))
                .longValue();
        return fold(payload, digits) * inverse & mask(digits);
    }

    /** Its own inverse. */
    private static long fold(long value, int digits) {
        return value ^ (value >>> ((5 * digits + 1) / 2));
    }

    private static long mask(int digits) {
        return (1L << (5 * digits)) - 1;
    }

    private static long check(long payload, int digits) {
        return (payload + mask(digits)) % CHECK_PRIME * CHECK_FACTOR % CHECK_PRIME;
    }

    private static String write(long value, int digits) {
        char[] text = new char[digits];
        for (int i = 0; i < digits; i++) {
            text[i] = DIGITS.charAt((int) ((value >> (5 * (digits - 1 - i))) & 31));
        }
        return new String(text);
    }

    private static long read(String text) {
        long value = 0;
        for (int i = 0; i < text.length(); i++) {
            value = value << 5 | DIGITS.indexOf(text.charAt(i));
        }
        return value;
    }
}
