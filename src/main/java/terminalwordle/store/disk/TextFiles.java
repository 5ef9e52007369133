package terminalwordle.store.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.words.WordFile;

/** Reads the text files that a player names, and says in plain words why one cannot be read. */
public final class TextFiles {
    public static final int MEBIBYTE = 1024 * 1024;
    public static final int WORD_FILE_LIMIT = 64 * MEBIBYTE;

    /** Each is named with its languages, because the wrong one would misread letters without an error. */
    public static final String USUAL_ENCODINGS = "windows-1252 (western European), windows-1250 (Polish, Czech),"
            + " windows-1251 (Russian), windows-1254 (Turkish) or utf-16";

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
            byte[] bytes = bytesOf(new File(name), WORD_FILE_LIMIT);
            return new WordFile(name, decode(bytes, encoding));
        } catch (IOException e) {
            throw cannotRead(name, e);
        }
    }

    public static Problem cannotRead(String name, IOException failure) {
        return Problem.failure(Raw.of("cannot read " + Text.quoted(name) + ": " + Raw.text(cause(failure))));
    }

    /** Reads at most {@code limit} bytes of text. The exception's message is the cause, fit for a player. */
    public static String read(InputStream stream, int limit, Charset encoding) throws IOException {
        return decode(bytesOf(stream, limit), encoding);
    }

    public static byte[] bytesOf(File file, int limit) throws IOException {
        try (InputStream stream = open(file)) {
            return bytesOf(stream, limit);
        }
    }

    static InputStream open(File file) throws IOException {
        if (file.isDirectory()) {
            throw new IOException("it is a folder");
        }
        return new FileInputStream(file);
    }

    static byte[] bytesOf(InputStream stream, int limit) throws IOException {
        // A bare FileInputStream would ask for the file's length first, which fails on a pipe.
        byte[] bytes = new BufferedInputStream(stream).readNBytes(limit + 1);
        refuseDocument(bytes);
        if (bytes.length > limit) {
            throw new IOException("it is larger than the limit of " + (limit / MEBIBYTE) + " MiB");
        }
        return bytes;
    }

    private static void refuseDocument(byte[] bytes) throws IOException {
        String start = new String(bytes, 0, Math.min(bytes.length, LONGEST_START), ISO_8859_1);
        if (start.startsWith(ZIP_START) || start.startsWith(OLD_OFFICE_START)) {
            throw new IOException("it is a spreadsheet or a Word file, not text"
                    + " (in its program, choose Save As or Download, then CSV UTF-8 or Plain Text)");
        }
        if (start.startsWith(RICH_TEXT_START) || start.startsWith(PDF_START)) {
            throw new IOException("it is a formatted document, not text"
                    + " (copy its words into a plain text file, or save it as Plain Text)");
        }
    }

    /** Nothing is guessed and nothing is replaced, because a misread letter would go unnoticed. */
    public static String decode(byte[] bytes, Charset encoding) throws IOException {
        String text;
        try {
            text = encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException undecodable) {
            throw notTextIn(encoding);
        }
        // No text has a zero, though every decoder lets it through.
        if (text.indexOf('\0') >= 0) {
            throw notTextIn(encoding);
        }
        return withoutByteOrderMark(text);
    }

    private static IOException notTextIn(Charset encoding) {
        return new IOException("it is not " + encoding.name() + " text; save it as UTF-8 (\"CSV UTF-8\" in Excel),"
                + " or give --encoding NAME, such as " + USUAL_ENCODINGS);
    }

    /** Gives the cause of a failure in a few words, without the path that Java puts in its messages. */
    public static Message cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return Raw.of("permission denied");
        }
        if (failure instanceof NoSuchFileException) {
            return Raw.of("no such file or directory");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return Raw.of("a file is in the way of the folder");
        }
        String reason = reasonOf(failure);
        String firstLetter = Letters.lower(reason.substring(0, 1));
        return Raw.of(Text.printable(firstLetter + reason.substring(1)));
    }

    private static String reasonOf(IOException failure) {
        if (failure instanceof FileSystemException systemFailure) {
            return String.valueOf(systemFailure.getReason());
        }
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof FileNotFoundException && message.endsWith(")")) {
            // Such a message is the path, followed by the reason in brackets.
            return message.substring(message.lastIndexOf('(') + 1, message.length() - 1);
        }
        return message;
    }

    static String withoutByteOrderMark(String text) {
        if (text.startsWith(BYTE_ORDER_MARK)) {
            return text.substring(BYTE_ORDER_MARK.length());
        }
        return text;
    }
}
