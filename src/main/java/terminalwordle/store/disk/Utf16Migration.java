package terminalwordle.store.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Releases before 2.0.0 read a file of the player's home that an editor had saved as UTF-16. Such a file is converted to
 * UTF-8 the first time that it is opened.
 */
public final class Utf16Migration {
    private static final byte[] LITTLE_ENDIAN_MARK = {(byte) 0xFF, (byte) 0xFE};
    private static final byte[] BIG_ENDIAN_MARK = {(byte) 0xFE, (byte) 0xFF};
    private static final int BYTES_PER_CHAR = 2;

    private static final int LARGEST_FILE = 512 * TextFiles.MEBIBYTE;
    private static final String START_OF_A_RECORD = "terminal-wordle ";

    private Utf16Migration() {}

    public static boolean isDue(File file) throws IOException {
        if (!file.isFile()) {
            return false;
        }
        try (InputStream stream = new FileInputStream(file)) {
            byte[] start = stream.readNBytes(BYTES_PER_CHAR);
            return Arrays.equals(start, LITTLE_ENDIAN_MARK) || Arrays.equals(start, BIG_ENDIAN_MARK);
        }
    }

    /** Returns the whole text of a file that is due. */
    static String text(File file) throws IOException {
        byte[] bytes = TextFiles.bytesOf(file, LARGEST_FILE);
        String whole = new String(bytes, UTF_16);
        if (!whole.startsWith(START_OF_A_RECORD)) {
            return whole;
        }
        // The first release appended its games in UTF-8, whatever the record had been saved as.
        int end = endOfUtf16(bytes);
        String edited = new String(bytes, 0, end, UTF_16);
        String appended = RawBytes.decode(Arrays.copyOfRange(bytes, end, bytes.length));
        return edited + appended;
    }

    /** In UTF-16 every ASCII character has a zero byte, and in UTF-8 none has. So the last zero marks the end. */
    private static int endOfUtf16(byte[] bytes) {
        int lastZero = new String(bytes, ISO_8859_1).lastIndexOf('\0');
        int characters = lastZero / BYTES_PER_CHAR + 1;
        return Math.min(bytes.length, characters * BYTES_PER_CHAR);
    }
}
