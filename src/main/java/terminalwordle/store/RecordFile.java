package terminalwordle.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import terminalwordle.base.LineReader;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;

/** Every finished game, one line each. Games only append to it. */
final class RecordFile {
    private static final int LONGEST_LINE = Folder.SMALL_FILE_LIMIT;
    private static final int GLIMPSE = 16 * 1024;

    private final Folder folder;
    private final File file;
    private final Notices notices;
    private final Map<String, Entry> unwritten = new LinkedHashMap<>();

    RecordFile(Folder folder, Notices notices) {
        this.folder = folder;
        this.file = folder.file("record.txt");
        this.notices = notices;
    }

    /** True once the entries, and any that could not be written before, are on the disk. */
    synchronized boolean append(List<Entry> entries) {
        for (Entry entry : entries) {
            unwritten.putIfAbsent(entry.id(), entry);
        }
        try {
            if (!unwritten.isEmpty() && folder.exclusively(() -> write(unwritten.values()))) {
                unwritten.clear();
            }
        } catch (IOException e) {
            notices.cannotSave(file, e);
        }
        return unwritten.isEmpty();
    }

    private synchronized List<Entry> unwritten() {
        return List.copyOf(unwritten.values());
    }

    /** Whether a game is among the last hundred or so. Unlike {@link #forEach}, it takes no longer for a long record. */
    boolean hasLately(String id) {
        try (RandomAccessFile record = new RandomAccessFile(file, "r")) {
            return has(glimpse(record, Math.max(0, record.length() - GLIMPSE)), id);
        } catch (IOException none) {
            return false;
        }
    }

    private static boolean has(String lines, String id) {
        int from = lines.indexOf("\n" + id + "\t") + 1;
        return from > 0
                && Entry.parse(Text.split(lines.substring(from), '\n').get(0)).isPresent();
    }

    private boolean write(Collection<Entry> entries) throws IOException {
        if (isUtf16()) {
            Folder.replace(file, text());
        }
        try (RandomAccessFile record = new RandomAccessFile(file, "rw")) {
            if (Header.isNewer(glimpse(record, 0).split("\n", -1)[0])) {
                notices.add(Header.newerNotice(file));
                return false;
            }
            String tail = glimpse(record, Math.max(0, record.length() - GLIMPSE));
            // A torn last line must not swallow the next one.
            StringBuilder lines =
                    new StringBuilder(tail.isEmpty() ? Header.CURRENT + "\n" : tail.endsWith("\n") ? "" : "\n");
            for (Entry entry : entries) {
                // Readers count a repeated line once anyway; this only keeps the file tidy.
                lines.append(has(tail, entry.id()) ? "" : entry.line() + "\n");
            }
            record.write(lines.toString().getBytes(UTF_8));
            record.getChannel().force(true);
            return true;
        }
    }

    private boolean isUtf16() throws IOException {
        if (!file.isFile()) {
            return false;
        }
        try (InputStream stream = new FileInputStream(file)) {
            return TextFiles.isUtf16(stream.readNBytes(2));
        }
    }

    /** All of it. If an editor saved it as UTF-16, an older version may have appended more in UTF-8. */
    String text() throws IOException {
        byte[] bytes = file.exists() ? Files.readAllBytes(file.toPath()) : new byte[0];
        if (!TextFiles.isUtf16(bytes)) {
            return new String(bytes, UTF_8);
        }
        int end = Math.min(bytes.length, new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf('\0') / 2 * 2 + 2);
        return new String(bytes, 0, end, StandardCharsets.UTF_16) + new String(bytes, end, bytes.length - end, UTF_8);
    }

    File file() {
        return file;
    }

    private static String glimpse(RandomAccessFile record, long from) throws IOException {
        byte[] bytes = new byte[(int) Math.min(record.length() - from, GLIMPSE)];
        record.seek(from);
        record.readFully(bytes);
        return new String(bytes, UTF_8);
    }

    /** Hands over once each, oldest first, the games whose lines start with some text. */
    void forEach(String start, Consumer<Entry> action) {
        Set<String> seen = new HashSet<>();
        if (file.exists()) {
            read(start, seen, action);
        }
        for (Entry entry : unwritten()) {
            if (entry.line().startsWith(start) && seen.add(entry.id())) {
                action.accept(entry);
            }
        }
    }

    private void read(String start, Set<String> seen, Consumer<Entry> action) {
        int damaged = 0;
        int firstDamaged = 0;
        try (InputStream stream =
                isUtf16() ? new ByteArrayInputStream(text().getBytes(UTF_8)) : new FileInputStream(file)) {
            LineReader reader = new LineReader(stream, LONGEST_LINE);
            int number = 0;
            for (Optional<String> line = reader.next(); line.isPresent(); line = reader.next()) {
                if (++number == 1 && Header.isNewer(line.get())) {
                    notices.add(Header.newerNotice(file));
                    return;
                }
                if (!line.get().startsWith(start)) {
                    continue;
                }
                Optional<Entry> entry = Entry.parse(line.get());
                if (entry.isPresent()) {
                    entry.filter(game -> seen.add(game.id())).ifPresent(action);
                } else if (!Header.isCurrent(line.get()) && !line.get().isBlank() && damaged++ == 0) {
                    firstDamaged = number;
                }
            }
        } catch (IOException e) {
            throw Problem.failure("cannot read " + Text.quoted(file.getPath()) + ": " + TextFiles.cause(e));
        }
        if (damaged > 0) {
            notices.add("Skipped " + Text.count(damaged, "damaged line") + " of " + Text.quoted(file.getPath())
                    + (damaged == 1 ? ": line " : ", starting at line ") + firstDamaged + ".");
        }
    }
}
