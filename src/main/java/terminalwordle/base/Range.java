package terminalwordle.base;

import java.util.ArrayList;
import java.util.List;

/** The whole numbers that an input may take. */
public record Range(long min, long max) {
    public static final Range SEEDS = new Range(0, Long.MAX_VALUE);

    public boolean contains(long value) {
        return value >= min && value <= max;
    }

    /** Reads a number in this range, or refuses it under the given name. */
    public long parse(String name, String text) {
        try {
            long value = Long.parseLong(text);
            if (contains(value) && isDigits(text)) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw refusal(name, text);
        }
        throw refusal(name, text);
    }

    public int parseInt(String name, String text) {
        return Math.toIntExact(parse(name, text));
    }

    public static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private Problem refusal(String name, String text) {
        return Problem.usage(
                name + " must be a whole number from " + min + " to " + max + ", not " + Text.quoted(text));
    }

    public List<Integer> values() {
        List<Integer> values = new ArrayList<>();
        for (long value = min; value <= max; value++) {
            values.add((int) value);
        }
        return values;
    }
}
