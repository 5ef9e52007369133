package terminalwordle.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.store.disk.Folder;
import terminalwordle.store.disk.HomeFiles;
import terminalwordle.store.disk.Notices;
import terminalwordle.store.disk.SafeFiles;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Header;

/** Reads and writes the small files of slots and counters. Each has two lines: a {@link Header} and one entry. */
final class EntryFiles {
    private final HomeFiles homeFiles;
    private final Notices notices;

    EntryFiles(Folder folder, Notices notices) {
        this.homeFiles = new HomeFiles(folder);
        this.notices = notices;
    }

    void write(File file, Entry entry) throws IOException {
        SafeFiles.replaceQuickly(file, Header.CURRENT + "\n" + entry.line() + "\n");
    }

    /** Returns a file's entry, if it has a sound one. The file is not changed, so it may be another window's. */
    Optional<Entry> peek(File file) {
        List<String> lines = lines(file);
        if (lines.size() != 2 || !Header.isCurrent(lines.get(0))) {
            return Optional.empty();
        }
        return Entry.parse(lines.get(1));
    }

    /** Returns a file's entry. A damaged file is set aside, so that the next write does not destroy it. */
    Optional<Entry> readOrSetAside(File file) throws IOException {
        Optional<Entry> entry = peek(file);
        if (entry.isEmpty() && file.exists()) {
            setAside(file);
        }
        return entry;
    }

    void setAside(File file) throws IOException {
        File kept = new File(file.getPath() + ".damaged");
        for (int copy = 2; kept.exists(); copy++) {
            kept = new File(file.getPath() + ".damaged" + copy);
        }
        Files.move(file.toPath(), kept.toPath());
        notices.add(StoreSays.DAMAGED_GAME_KEPT.with(As.quoted(kept.getPath())));
    }

    /** Returns false, and tells the player, if the file cannot be read or a newer version of the program wrote it. */
    boolean mayUse(File file) {
        if (file.exists() && !file.canRead()) {
            notices.cannotRead(file, new AccessDeniedException(file.getPath()));
            return false;
        }
        List<String> lines = lines(file);
        if (!lines.isEmpty() && Header.isNewer(lines.get(0))) {
            notices.newerVersion(file);
            return false;
        }
        return true;
    }

    /** Returns no lines for a file that is missing or cannot be read as text. */
    private List<String> lines(File file) {
        if (!file.exists()) {
            return List.of();
        }
        try {
            String text = homeFiles.text(file, Folder.SMALL_FILE_LIMIT);
            return Text.split(text.replace('\r', '\n'), '\n');
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
