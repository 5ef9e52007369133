package terminalwordle.store.disk;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/**
 * Reads a file of the player's home, so that bytes which are not UTF-8 go back as they came. Each such byte is
 * held as one of the characters from U+DC80 on, which no real text has alone.
 */
public final class RawBytes {
    private static final int FIRST_STAND_IN = 0xDC00;
    private static final int BYTE_VALUES = 256;

    private RawBytes() {}

    public static String decode(byte[] bytes) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        boolean endOfInput = true;
        while (decoder.decode(rest, text, endOfInput).isError()) {
            text.put((char) (FIRST_STAND_IN + Byte.toUnsignedInt(rest.get())));
        }
        return text.flip().toString();
    }

    /** Tells whether some decoded text was UTF-8 throughout. A zero is no text, and most often a piece of UTF-16. */
    public static boolean isText(String text) {
        return text.codePoints().noneMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
    }

    static byte[] encode(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int from = 0;
        for (int i = 0; i < text.length(); i++) {
            int value = text.charAt(i) - FIRST_STAND_IN;
            boolean halfOfAPair = i > 0 && Character.isHighSurrogate(text.charAt(i - 1));
            if (value >= 0 && value < BYTE_VALUES && !halfOfAPair) {
                bytes.writeBytes(text.substring(from, i).getBytes(StandardCharsets.UTF_8));
                bytes.write(value);
                from = i + 1;
            }
        }
        bytes.writeBytes(text.substring(from).getBytes(StandardCharsets.UTF_8));
        return bytes.toByteArray();
    }
}
