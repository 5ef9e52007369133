package terminalwordle.base;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads JSON as maps, lists and strings. A number, {@code true}, {@code false} or {@code null} comes as its text. */
public final class JsonReader {
    private static final int DEEPEST = 32;

    private final String text;
    private int position;

    private JsonReader(String text) {
        this.text = text;
    }

    /** Throws a {@link Problem} for anything but one whole value. */
    public static Object read(String text) {
        JsonReader reader = new JsonReader(text);
        Object value = reader.value(0);
        reader.skipSpace();
        reader.require(reader.position == text.length());
        return value;
    }

    private Object value(int depth) {
        require(depth <= DEEPEST);
        if (takes('[')) {
            List<Object> items = new ArrayList<>();
            while (!takes(']')) {
                require(items.isEmpty() || takes(','));
                items.add(value(depth + 1));
            }
            return items;
        }
        if (takes('{')) {
            Map<String, Object> members = new LinkedHashMap<>();
            while (!takes('}')) {
                require((members.isEmpty() || takes(',')) && takes('"'));
                String key = restOfString();
                require(takes(':'));
                members.put(key, value(depth + 1));
            }
            return members;
        }
        return takes('"') ? restOfString() : literal();
    }

    private String literal() {
        int from = position;
        while (position < text.length() && "0123456789+-.Eetrufalsn".indexOf(text.charAt(position)) >= 0) {
            position++;
        }
        require(position > from);
        return text.substring(from, position);
    }

    private String restOfString() {
        StringBuilder string = new StringBuilder();
        for (char c = next(); c != '"'; c = next()) {
            string.append(c == '\\' ? escaped() : c);
        }
        return string.toString();
    }

    private char escaped() {
        char c = next();
        if (c != 'u') {
            int control = "bfnrt".indexOf(c);
            return control < 0 ? c : "\b\f\n\r\t".charAt(control);
        }
        String digits = "" + next() + next() + next() + next();
        require(digits.chars().allMatch(HexFormat::isHexDigit));
        return (char) HexFormat.fromHexDigits(digits);
    }

    private char next() {
        require(position < text.length());
        return text.charAt(position++);
    }

    private boolean takes(char wanted) {
        skipSpace();
        boolean there = position < text.length() && text.charAt(position) == wanted;
        position += there ? 1 : 0;
        return there;
    }

    private void skipSpace() {
        while (position < text.length() && Text.isSpace(text.charAt(position))) {
            position++;
        }
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw Problem.failure("its JSON is broken near character " + (position + 1));
        }
    }
}
