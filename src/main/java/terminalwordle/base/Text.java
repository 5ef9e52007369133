package terminalwordle.base;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Small helpers for the text that players read and write. */
public final class Text {
    private static final char LAST_ASCII = 0x7F;

    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char ZERO_WIDTH_SPACE = '\u200B';

    private Text() {}

    /** Spells out control and formatting characters, so that a player's text stays text. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        int index = 0;
        while (index < text.length()) {
            int c = text.codePointAt(index);
            switch (Character.getType(c)) {
                case Character.CONTROL -> safe.append("\\x").append(padWithZeros(Integer.toHexString(c), 2));
                case Character.FORMAT, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                    safe.append("\\u").append(Integer.toHexString(c));
                default -> safe.appendCodePoint(c);
            }
            index += Character.charCount(c);
        }
        return safe.toString();
    }

    public static boolean isPrintableAscii(char c) {
        return c >= ' ' && c <= '~';
    }

    /** Limits a text to some chars, whatever cells they take. {@link Widths#cut} fits a text to a width. */
    public static String shortened(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        boolean insideAPair = most > 0 && Character.isHighSurrogate(text.charAt(most - 1));
        return text.substring(0, insideAPair ? most - 1 : most) + "…";
    }

    /** A Spanish question or exclamation has its capital after the sign that opens it. */
    public static String capitalised(String text) {
        int first = text.length() > 1 && "¿¡".indexOf(text.charAt(0)) >= 0 ? 1 : 0;
        return text.substring(0, first) + Letters.upper(text.charAt(first)) + text.substring(first + 1);
    }

    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > LAST_ASCII) {
                return false;
            }
        }
        return true;
    }

    /** Replaces typographic punctuation with its plain form. */
    public static String ascii(String text) {
        return text.replace('‘', '\'')
                .replace('’', '\'')
                .replace('“', '"')
                .replace('”', '"')
                .replace('·', '-')
                .replace('–', '-')
                .replace('—', '-')
                .replace('×', 'x')
                .replace("…", "...");
    }

    /** Recognises spaces of every kind, including the no-break and zero-width ones that pasted text often has. */
    public static boolean isSpace(char c) {
        if (isPrintableAscii(c)) {
            return c == ' ';
        }
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE;
    }

    public static String strip(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    /** Returns what comes before the first separator, or the whole text if it has none. */
    public static String before(String text, char separator) {
        int end = text.indexOf(separator);
        if (end < 0) {
            return text;
        }
        return text.substring(0, end);
    }

    /** Returns the parts between separators, without the empty ones. */
    public static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        while (from < text.length()) {
            int to = text.indexOf(separator, from);
            if (to < 0) {
                to = text.length();
            }
            if (to > from) {
                parts.add(text.substring(from, to));
            }
            from = to + 1;
        }
        return parts;
    }

    /** Puts a space between the characters, as in {@code a b c}. */
    public static String spacedOut(String text) {
        StringJoiner spaced = new StringJoiner(" ");
        int start = 0;
        while (start < text.length()) {
            int end = Glyph.at(text, start).end();
            spaced.add(text.substring(start, end));
            start = end;
        }
        return spaced.toString();
    }

    /**
     * Rounds a value that is not negative to some decimal places. The work is done here because Java's formatter takes
     * longer to load than most commands take to run.
     */
    public static String decimal(double value, int places) {
        long scale = (long) Math.pow(10, places);
        long scaled = Math.round(value * scale);
        String whole = Long.toString(scaled / scale);
        if (places == 0) {
            return whole;
        }
        String fraction = Long.toString(scaled % scale);
        return whole + "." + padWithZeros(fraction, places);
    }

    public static String padWithZeros(String digits, int width) {
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    public static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - Widths.of(text)));
    }

    public static String padLeft(Object value, int width) {
        String text = value.toString();
        return " ".repeat(Math.max(0, width - Widths.of(text))) + text;
    }

    /** Breaks text into lines as {@link LineBreaks} does, and cuts any word that is longer than a line. */
    public static List<String> wrap(String text, int width) {
        return LineBreaks.broken(text, width, LineBreaks.LongWords.CUT);
    }
}
