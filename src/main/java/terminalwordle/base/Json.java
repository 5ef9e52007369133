package terminalwordle.base;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The JSON that scripts read. Every string in it is made of letters, digits, spaces and commas, so none needs escaping. */
public final class Json {
    private Json() {}

    public static String object(Object... keysAndValues) {
        return "{" + members(keysAndValues) + "}";
    }

    /** The inside of an object. */
    public static String members(Object... keysAndValues) {
        StringJoiner members = new StringJoiner(", ");
        for (int i = 0; i < keysAndValues.length; i += 2) {
            members.add(string(keysAndValues[i]) + ": " + keysAndValues[i + 1]);
        }
        return members.toString();
    }

    public static String array(List<?> values) {
        return values.stream().map(String::valueOf).collect(Collectors.joining(",", "[", "]"));
    }

    public static String string(Object text) {
        return "\"" + text + "\"";
    }
}
