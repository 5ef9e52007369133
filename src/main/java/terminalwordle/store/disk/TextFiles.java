package terminalwordle.store.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.words.WordFile;
import terminalwordle.words.hunspell.HunspellFlags;

/** Reads the text files that a player names, and says in plain words why one cannot be read. */
public final class TextFiles {
    public static final int MEBIBYTE = 1024 * 1024;
    public static final int WORD_FILE_LIMIT = 64 * MEBIBYTE;

    /** These are the encodings to try on a file that is not UTF-8. */
    public static final Message USUAL_ENCODINGS = DiskSays.USUAL_ENCODINGS;

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    // A file of each of these kinds always starts with the same few bytes.
    private static final String ZIP_START = "PK\u0003\u0004";
    private static final String OLD_OFFICE_START = "\u00D0\u00CF\u0011\u00E0";
    private static final String RICH_TEXT_START = "{\\rtf";
    private static final String PDF_START = "%PDF-";
    private static final int LONGEST_START = 5;

    private TextFiles() {}

    public static WordFile wordFile(String name, Charset encoding) {
        try {
            File file = new File(name);
            if (AnkiPackage.isOne(file)) {
                return new WordFile(name, AnkiPackage.textOf(file));
            }
            byte[] bytes = bytesOf(file, WORD_FILE_LIMIT);
            return new WordFile(name, decode(wordsOnly(name, bytes), encoding));
        } catch (IOException e) {
            throw cannotRead(name, e);
        }
    }

    /** A spelling checker's {@code .dic} has entries that are no words, and only the {@code .aff} beside it tells which. */
    private static byte[] wordsOnly(String name, byte[] bytes) {
        boolean capitals = name.endsWith(".DIC");
        if (!capitals && !name.endsWith(".dic")) {
            return bytes;
        }
        File affixes = new File(name.substring(0, name.lastIndexOf('.')) + (capitals ? ".AFF" : ".aff"));
        if (!affixes.isFile()) {
            return bytes;
        }
        try {
            return HunspellFlags.wordsOnly(bytes, bytesOf(affixes, WORD_FILE_LIMIT));
        } catch (IOException e) {
            throw cannotRead(affixes.getPath(), e);
        }
    }

    public static Problem cannotRead(String name, IOException failure) {
        return Problem.failure(DiskSays.CANNOT_READ.with(As.quoted(name), cause(failure)));
    }

    public static Problem cannotWrite(String name, IOException failure) {
        return Problem.failure(DiskSays.CANNOT_WRITE.with(As.quoted(name), cause(failure)));
    }

    /** Reads at most {@code limit} bytes of text. {@link #cause} tells the player why that failed. */
    public static String read(InputStream stream, int limit, Charset encoding) throws IOException {
        return decode(bytesOf(stream, limit), encoding);
    }

    public static byte[] bytesOf(File file, int limit) throws IOException {
        try (InputStream stream = open(file)) {
            return bytesOf(stream, limit);
        }
    }

    public static InputStream open(File file) throws IOException {
        if (file.isDirectory()) {
            throw new UnusableFile(DiskSays.IS_A_FOLDER);
        }
        return new FileInputStream(file);
    }

    static byte[] bytesOf(InputStream stream, int limit) throws IOException {
        // A bare FileInputStream would ask for the file's length first, which fails on a pipe.
        byte[] bytes = new BufferedInputStream(stream).readNBytes(limit + 1);
        refuseDocument(bytes);
        if (bytes.length > limit) {
            throw new UnusableFile(DiskSays.TOO_LARGE.with(As.count(limit / MEBIBYTE)));
        }
        return bytes;
    }

    /** Refuses a file that a word processor, a spreadsheet or Anki has saved in its own format. */
    public static void refuseDocument(byte[] bytes) throws IOException {
        String start = new String(bytes, 0, Math.min(bytes.length, LONGEST_START), ISO_8859_1);
        // A zip has the names of its parts as plain text.
        if (start.startsWith(ZIP_START) && new String(bytes, ISO_8859_1).contains(AnkiPackage.DATABASE)) {
            throw new UnusableFile(DiskSays.ANKI_PACKAGE);
        }
        if (start.startsWith(ZIP_START) || start.startsWith(OLD_OFFICE_START)) {
            throw new UnusableFile(DiskSays.OFFICE_FILE);
        }
        if (start.startsWith(RICH_TEXT_START) || start.startsWith(PDF_START)) {
            throw new UnusableFile(DiskSays.FORMATTED_DOCUMENT);
        }
    }

    /** Nothing is guessed and nothing is replaced, because a misread letter would go unnoticed. */
    public static String decode(byte[] bytes, Charset encoding) throws IOException {
        // The quick way puts this character for what it cannot decode. A file may also have it in its own right.
        String text = new String(bytes, encoding);
        if (text.indexOf('\uFFFD') >= 0) {
            text = decodeStrictly(bytes, encoding);
        }
        // No text has a zero, though every decoder lets it through.
        if (text.indexOf('\0') >= 0) {
            throw notTextIn(encoding);
        }
        return withoutByteOrderMark(text);
    }

    private static String decodeStrictly(byte[] bytes, Charset encoding) throws IOException {
        try {
            return encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException undecodable) {
            throw notTextIn(encoding);
        }
    }

    private static IOException notTextIn(Charset encoding) {
        return new UnusableFile(DiskSays.WRONG_ENCODING.with(As.typed(encoding.name()), USUAL_ENCODINGS));
    }

    /** Gives the cause of a failure in a few words, without the path that Java puts in its messages. */
    public static Message cause(IOException failure) {
        if (failure instanceof UnusableFile unusable) {
            return unusable.reason();
        }
        return SystemCause.of(failure);
    }

    static String withoutByteOrderMark(String text) {
        if (text.startsWith(BYTE_ORDER_MARK)) {
            return text.substring(BYTE_ORDER_MARK.length());
        }
        return text;
    }
}
