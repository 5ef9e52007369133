package terminalwordle.parsing;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;

/** The whole numbers that an input may take, from {@code min} to {@code max} inclusive. */
public record Range(long min, long max) {
    public static final Range SEEDS = new Range(0, Long.MAX_VALUE);

    public boolean contains(long value) {
        return value >= min && value <= max;
    }

    /** Reads a number in this range, or refuses it under the given name. */
    public long parse(Message name, String text) {
        if (!isDigits(text)) {
            throw refusal(Raw.text(name), text);
        }
        long value;
        try {
            value = Long.parseLong(text);
        } catch (NumberFormatException tooLarge) {
            throw refusal(Raw.text(name), text);
        }
        if (!contains(value)) {
            throw refusal(Raw.text(name), text);
        }
        return value;
    }

    public int parseInt(Message name, String text) {
        return Math.toIntExact(parse(name, text));
    }

    /** Says whether a text is one or more of the digits 0 to 9, with no sign. */
    public static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < '0' || c > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private Problem refusal(String name, String text) {
        return Problem.usage(
                Raw.of(name + " must be a whole number from " + min + " to " + max + ", not " + Text.quoted(text)));
    }

    public List<Integer> values() {
        List<Integer> values = new ArrayList<>();
        for (long value = min; value <= max; value++) {
            values.add((int) value);
        }
        return values;
    }
}
