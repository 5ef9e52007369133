package terminalwordle.parsing;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;

/** The whole numbers that an input may take, from {@code min} to {@code max} inclusive. */
public record Range(long min, long max) {
    public static final Range SEEDS = new Range(0, Long.MAX_VALUE);

    public boolean contains(long value) {
        return value >= min && value <= max;
    }

    /** Returns the number that a text spells, if it is one of this range. */
    public OptionalLong read(String text) {
        if (!isDigits(text)) {
            return OptionalLong.empty();
        }
        try {
            long value = Long.parseLong(text);
            return contains(value) ? OptionalLong.of(value) : OptionalLong.empty();
        } catch (NumberFormatException tooLarge) {
            return OptionalLong.empty();
        }
    }

    /** Reads a number that the player gave, or refuses it under the given name. */
    public long parse(Message name, String text) {
        OptionalLong number = read(text);
        if (number.isEmpty()) {
            throw Problem.usage(ParsingSays.NOT_IN_RANGE.with(name, As.count(min), As.count(max), As.quoted(text)));
        }
        return number.getAsLong();
    }

    public int parseInt(Message name, String text) {
        return Math.toIntExact(parse(name, text));
    }

    /** Reads a number that the program stored. It needs no name, since a refusal only marks its entry as damaged. */
    public long parseStored(String text) {
        OptionalLong number = read(text);
        if (number.isEmpty()) {
            throw Problem.failure(ParsingSays.STORED_NUMBER_MAKES_NO_SENSE);
        }
        return number.getAsLong();
    }

    public int parseStoredInt(String text) {
        return Math.toIntExact(parseStored(text));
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

    public List<Integer> values() {
        List<Integer> values = new ArrayList<>();
        for (long value = min; value <= max; value++) {
            values.add((int) value);
        }
        return values;
    }
}
