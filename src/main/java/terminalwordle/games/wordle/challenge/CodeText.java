package terminalwordle.games.wordle.challenge;

import java.math.BigInteger;
import java.util.OptionalInt;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;
import terminalwordle.words.FrozenLists;

/**
 * A number as a challenge code. It is scrambled, so that it gives nothing away at a glance, and ends in a check that
 * catches every single wrong character and every swap of neighbours. Of other slips, one in a billion gets by.
 *
 * @param briefLength the length of the word if the code is a brief one, which tells that by its own length
 */
record CodeText(BigInteger value, OptionalInt briefLength) {
    private static final int CHECK_DIGITS = 6;
    private static final long CHECK_PRIME = 1_073_741_789;
    private static final long CHECK_FACTOR = 663_608_942;

    /** In the check, each digit counts this much more than its value, so that a missing zero is noticed. */
    private static final int DIGIT_OFFSET = 31;

    /** It is odd, so that multiplying by it can be undone. */
    private static final long SCRAMBLER = 0x9E3779B97F4A7C15L;

    private static final int SALT_DIGITS = 2;

    /** With its salt, a full code of this many digits is longer than any brief one. */
    private static final int FEWEST_FULL_DIGITS = 8;

    /**
     * A brief code has one digit more than its word has letters. Multiplying spreads the low bits upwards, and folding
     * brings the high bits down, so that every digit depends on the whole word.
     */
    static String brief(BigInteger value, int wordLength) {
        int digits = wordLength + 1;
        long spread = lowestDigits(value.longValue() * SCRAMBLER, digits);
        long scrambled = fold(spread, digits);
        return withCheck(Base32.write(BigInteger.valueOf(scrambled), digits));
    }

    /** A full code starts with a salt that depends on the whole number, and that seeds the noise which hides it. */
    static String full(BigInteger value) {
        int digits = Math.max(FEWEST_FULL_DIGITS, Base32.digitsNeededFor(value));
        String plain = Base32.write(value, digits);
        String salt = check(plain).substring(0, SALT_DIGITS);
        return withCheck(salt + withNoise(plain, salt));
    }

    /** Throws a {@link Problem} if the text is not a code. */
    static CodeText read(String typed) {
        String code = Base32.tidied(typed);
        int digits = code.length() - CHECK_DIGITS;
        boolean tooShort = digits <= FrozenLists.LENGTHS.min();
        if (tooShort || !Base32.allDigits(code)) {
            throw mistyped(typed);
        }
        String payload = code.substring(0, digits);
        if (!code.endsWith(check(payload))) {
            throw mistyped(typed);
        }
        if (digits >= SALT_DIGITS + FEWEST_FULL_DIGITS) {
            return readFull(payload);
        }
        return readBrief(payload);
    }

    private static CodeText readFull(String payload) {
        String salt = payload.substring(0, SALT_DIGITS);
        String plain = withNoise(payload.substring(SALT_DIGITS), salt);
        return new CodeText(Base32.read(plain), OptionalInt.empty());
    }

    private static CodeText readBrief(String payload) {
        int digits = payload.length();
        long spread = fold(Base32.read(payload).longValue(), digits);
        long value = lowestDigits(spread * unscrambler(), digits);
        return new CodeText(BigInteger.valueOf(value), OptionalInt.of(digits - 1));
    }

    /** Returns the factor that undoes a multiplication by {@link #SCRAMBLER}, in the arithmetic of a {@code long}. */
    private static long unscrambler() {
        BigInteger modulus = BigInteger.ONE.shiftLeft(Long.SIZE);
        return BigInteger.valueOf(SCRAMBLER).modInverse(modulus).longValue();
    }

    static Problem mistyped(String typed) {
        return Problem.usage(ChallengeSays.NOT_A_CODE.with(As.quoted(typed)));
    }

    /** Adding the same noise a second time takes it away again. */
    private static String withNoise(String digits, String salt) {
        Dice noise = new Dice(Base32.read(salt).longValue());
        StringBuilder mixed = new StringBuilder();
        for (char digit : digits.toCharArray()) {
            int value = Base32.valueOf(digit) ^ noise.below(Base32.BASE);
            mixed.append(Base32.digit(value));
        }
        return mixed.toString();
    }

    /** Mixes the upper half of the bits into the lower half. Folding a second time gives the value back. */
    private static long fold(long value, int digits) {
        int halfTheBits = (Base32.BITS_PER_DIGIT * digits + 1) / 2;
        return value ^ (value >>> halfTheBits);
    }

    private static long lowestDigits(long value, int digits) {
        long mask = (1L << (Base32.BITS_PER_DIGIT * digits)) - 1;
        return value & mask;
    }

    private static String withCheck(String payload) {
        return Letters.upper(payload + check(payload));
    }

    private static String check(String payload) {
        long remainder = 0;
        for (char digit : payload.toCharArray()) {
            int counted = Base32.valueOf(digit) + DIGIT_OFFSET;
            remainder = (remainder * Base32.BASE + counted) % CHECK_PRIME;
        }
        long check = remainder * CHECK_FACTOR % CHECK_PRIME;
        return Base32.write(BigInteger.valueOf(check), CHECK_DIGITS);
    }
}
