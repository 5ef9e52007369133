package terminalwordle.parsing;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;

/**
 * Reads JSON as maps, lists and strings. A number, {@code true} or {@code false} comes as its text. A comma before a closing
 * bracket, which people leave when they edit a list, is passed over.
 */
public final class JsonReader {
    private static final int DEEPEST_NESTING = 32;

    /** These are all the characters of numbers, and of the words true, false and null. */
    private static final String LITERAL_CHARACTERS = "0123456789+-.Eetrufalsn";

    private static final int UNICODE_ESCAPE_DIGITS = 4;

    /** Stands for JSON's null, which is not the word "null". */
    public enum Null {
        VALUE;

        @Override
        public String toString() {
            return "null";
        }
    }

    private final String text;
    private int position;

    private JsonReader(String text) {
        this.text = text;
    }

    /** Throws a {@link Problem} for anything but one whole value. */
    public static Object read(String text) {
        return new JsonReader(text).whole();
    }

    /** Returns the line, counted from 1, at which reading stops. */
    public static long lineOfFault(String text) {
        JsonReader reader = new JsonReader(text);
        try {
            reader.whole();
            return text.lines().count();
        } catch (Problem broken) {
            int end = Math.min(reader.position + 1, text.length());
            return text.substring(0, end).lines().count();
        }
    }

    private Object whole() {
        Object value = value(0);
        skipSpace();
        require(position == text.length());
        return value;
    }

    private Object value(int depth) {
        require(depth <= DEEPEST_NESTING);
        if (takes('[')) {
            return restOfArray(depth);
        }
        if (takes('{')) {
            return restOfObject(depth);
        }
        if (takes('"')) {
            return restOfString();
        }
        String literal = literal();
        if (literal.equals("null")) {
            return Null.VALUE;
        }
        return literal;
    }

    private List<Object> restOfArray(int depth) {
        List<Object> items = new ArrayList<>();
        while (!takes(']')) {
            if (!items.isEmpty()) {
                expect(',');
                if (takes(']')) {
                    break;
                }
            }
            items.add(value(depth + 1));
        }
        return items;
    }

    private Map<String, Object> restOfObject(int depth) {
        Map<String, Object> members = new LinkedHashMap<>();
        while (!takes('}')) {
            if (!members.isEmpty()) {
                expect(',');
                if (takes('}')) {
                    break;
                }
            }
            expect('"');
            String key = restOfString();
            expect(':');
            members.put(key, value(depth + 1));
        }
        return members;
    }

    private String literal() {
        int from = position;
        while (position < text.length() && LITERAL_CHARACTERS.indexOf(text.charAt(position)) >= 0) {
            position++;
        }
        require(position > from);
        return text.substring(from, position);
    }

    private String restOfString() {
        StringBuilder string = new StringBuilder();
        for (char c = next(); c != '"'; c = next()) {
            if (c == '\\') {
                string.append(restOfEscape());
            } else {
                string.append(c);
            }
        }
        return string.toString();
    }

    private char restOfEscape() {
        char c = next();
        return switch (c) {
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'u' -> restOfUnicodeEscape();
            default -> c;
        };
    }

    private char restOfUnicodeEscape() {
        StringBuilder digits = new StringBuilder();
        for (int i = 0; i < UNICODE_ESCAPE_DIGITS; i++) {
            digits.append(next());
        }
        require(digits.chars().allMatch(HexFormat::isHexDigit));
        return (char) HexFormat.fromHexDigits(digits);
    }

    private char next() {
        require(position < text.length());
        char c = text.charAt(position);
        position++;
        return c;
    }

    /** Moves past a character if it is the next one after any spaces, and says whether it was. */
    private boolean takes(char wanted) {
        skipSpace();
        if (position < text.length() && text.charAt(position) == wanted) {
            position++;
            return true;
        }
        return false;
    }

    private void expect(char wanted) {
        require(takes(wanted));
    }

    private void skipSpace() {
        while (position < text.length() && Text.isSpace(text.charAt(position))) {
            position++;
        }
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw Problem.failure(ParsingSays.BROKEN_JSON.with(As.count(position + 1)));
        }
    }
}
