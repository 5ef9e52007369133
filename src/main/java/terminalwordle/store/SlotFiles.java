package terminalwordle.store;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.base.Text;

/**
 * The small files that hold one entry each: unfinished games and puzzle counters. A window holds the slots that it claims;
 * a second window that wants the same name gets {@code name.2}, and so on.
 */
final class SlotFiles {
    private static final int MOST_WINDOWS = 64;

    private record Held(File file, FileLock lock) {}

    private final Folder folder;
    private final Notices notices;
    private final Map<String, Held> held = new HashMap<>();
    private final Map<String, Optional<Entry>> unwritten = new HashMap<>();

    SlotFiles(Folder folder, Notices notices) {
        this.folder = folder;
        this.notices = notices;
    }

    /** Takes a slot, and gives the game as this window last had it, even if that could not be written. */
    Optional<Entry> claim(String name) {
        return unwritten.getOrDefault(name, claimFile(name));
    }

    /** Takes the free slot whose game was played last, or else the first empty one, and reads it. */
    private Optional<Entry> claimFile(String name) {
        List<File> existing = existing(name);
        if (existing.size() > 1) {
            existing.sort(Comparator.comparingLong(SlotFiles::lastMoveAt).reversed());
        }
        try {
            Held already = held.get(name);
            if (already != null) {
                return read(already.file());
            }
            for (File file : existing) {
                if (!isNewer(file) && hold(name, file)) {
                    return read(file);
                }
            }
            for (int window = 1; window <= MOST_WINDOWS; window++) {
                File file = file(name, window);
                if (!existing.contains(file) && hold(name, file)) {
                    return read(file);
                }
            }
            notices.cannotSave("more than " + MOST_WINDOWS + " windows are playing this game");
        } catch (IOException e) {
            notices.cannotSave(folder.file(""), e);
            release(name);
            return existing.isEmpty() ? Optional.empty() : parse(existing.get(0));
        }
        return Optional.empty();
    }

    private static long lastMoveAt(File file) {
        return parse(file).filter(entry -> !entry.moves().isEmpty()).isPresent() ? file.lastModified() : 0;
    }

    /** What every window has saved under a name. */
    List<Entry> peek(String name) {
        return existing(name).stream()
                .map(SlotFiles::parse)
                .flatMap(Optional::stream)
                .toList();
    }

    /** One listing is quicker, before the first frame, than asking after each window's file. */
    private List<File> existing(String name) {
        List<String> names = new ArrayList<>();
        for (String found : folder.names()) {
            if (found.startsWith(name + ".")) {
                names.add(found);
            }
        }
        List<File> files = new ArrayList<>();
        for (int window = 1; window <= MOST_WINDOWS && files.size() < names.size(); window++) {
            File file = file(name, window);
            if (names.contains(file.getName())) {
                files.add(file);
            }
        }
        return files;
    }

    private File file(String name, int window) {
        return folder.file(name + (window == 1 ? "" : "." + window) + ".txt");
    }

    private boolean hold(String name, File file) throws IOException {
        Optional<FileLock> lock = folder.claim(file.getName());
        if (lock.isPresent()) {
            held.put(name, new Held(file, lock.get()));
        }
        return lock.isPresent();
    }

    private void release(String name) {
        Held slot = held.remove(name);
        try {
            if (slot != null) {
                slot.lock().release();
            }
        } catch (IOException e) {
            notices.cannotSave(folder.file(""), e);
        }
    }

    void releaseAllBut(String kept) {
        for (String name : new ArrayList<>(held.keySet())) {
            if (!name.equals(kept)) {
                release(name);
            }
        }
    }

    /** Keeps what a slot should hold in memory alone. */
    void remember(String name, Optional<Entry> entry) {
        unwritten.put(name, entry);
    }

    boolean save(String name, Entry entry) {
        remember(name, Optional.of(entry));
        Held slot = held.get(name);
        if (slot != null) {
            try {
                write(slot.file(), entry);
                unwritten.remove(name);
            } catch (IOException e) {
                notices.cannotSave(slot.file(), e);
            }
        }
        return !unwritten.containsKey(name);
    }

    void clear(String name) {
        remember(name, Optional.empty());
        Held slot = held.get(name);
        try {
            if (slot != null) {
                Folder.delete(slot.file());
                unwritten.remove(name);
            }
        } catch (IOException e) {
            notices.cannotSave(folder.file(""), e);
        }
    }

    /** Sets a slot's file aside, because its game cannot be played on. */
    void reject(String name) {
        Held slot = held.get(name);
        if (slot != null) {
            try {
                setAside(slot.file());
            } catch (IOException e) {
                notices.cannotSave(slot.file(), e);
                release(name);
            }
        }
    }

    /** Steps a counter that wraps round at {@code size}, and returns its new value; {@code first} if it has none. */
    int count(String name, int size, int first) {
        File file = folder.file("counter-" + name + ".txt");
        try {
            return folder.exclusively(() -> {
                if (isNewer(file)) {
                    return first;
                }
                Optional<Entry> last = read(file);
                int next = last.isPresent() ? Math.floorMod(last.get().score() + 1, size) : first;
                write(file, new Entry(name, "counter", "", "", "", Entry.Result.OPEN, next));
                return next;
            });
        } catch (IOException e) {
            notices.cannotSave(folder.file(""), e);
            return first;
        }
    }

    private static void write(File file, Entry entry) throws IOException {
        Folder.replaceQuickly(file, Header.CURRENT + "\n" + entry.line() + "\n");
    }

    private Optional<Entry> read(File file) throws IOException {
        Optional<Entry> entry = parse(file);
        if (entry.isEmpty() && file.exists()) {
            setAside(file);
        }
        return entry;
    }

    private void setAside(File file) throws IOException {
        File kept = new File(file.getPath() + ".damaged");
        for (int copy = 2; kept.exists(); copy++) {
            kept = new File(file.getPath() + ".damaged" + copy);
        }
        Files.move(file.toPath(), kept.toPath());
        notices.add("A saved game was damaged; it is kept as " + Text.quoted(kept.getPath()) + ".");
    }

    private boolean isNewer(File file) {
        List<String> lines = lines(file);
        boolean newer = !lines.isEmpty() && Header.isNewer(lines.get(0));
        if (newer) {
            notices.add(Header.newerNotice(file));
        }
        return newer;
    }

    private static Optional<Entry> parse(File file) {
        List<String> lines = lines(file);
        return lines.size() == 2 && Header.isCurrent(lines.get(0)) ? Entry.parse(lines.get(1)) : Optional.empty();
    }

    /** None for a file that is missing or cannot be read as text. */
    private static List<String> lines(File file) {
        try {
            return file.exists()
                    ? Text.split(TextFiles.read(file, Folder.SMALL_FILE_LIMIT).replace('\r', '\n'), '\n')
                    : List.of();
        } catch (IOException e) {
            return List.of();
        }
    }
}
