package terminalwordle.store.disk;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/** Collects what the store has to tell the player. Each thing is told only once. */
public final class Notices {
    private static final int MOST_LINES_NAMED = 5;

    private final Set<Message> known = new HashSet<>();
    private final List<Message> waiting = new ArrayList<>();
    private Optional<Message> first = Optional.empty();
    private boolean savingHasFailed;

    /** Adds a notice, unless the same phrase with the same values has been added before. */
    public synchronized void add(Message notice) {
        if (isNew(notice)) {
            waiting.add(notice);
        }
    }

    /** Java is slow to hash its first record, so a lone notice, which may come before the first frame, is not hashed. */
    private boolean isNew(Message notice) {
        if (first.isEmpty()) {
            first = Optional.of(notice);
            return true;
        }
        known.add(first.get());
        return known.add(notice);
    }

    /** Adds a notice even if the same one has been told before, because it answers something that the player just did. */
    public synchronized void addAgain(Message notice) {
        waiting.add(notice);
    }

    public void cannotSave(Message cause) {
        addAboutSaving(DiskSays.NOTHING_CAN_BE_SAVED.with(cause));
    }

    public void cannotSave(File file, IOException failure) {
        addAboutSaving(DiskSays.NOTHING_CAN_BE_WRITTEN.with(nameOf(file), TextFiles.cause(failure)));
    }

    /** One notice covers every failed write, since a full or read-only disk fails them all. */
    private synchronized void addAboutSaving(Message notice) {
        if (!savingHasFailed) {
            savingHasFailed = true;
            waiting.add(notice);
        }
    }

    public void cannotRead(File file, IOException failure) {
        add(DiskSays.LEFT_UNREAD.with(nameOf(file), TextFiles.cause(failure)));
    }

    /** Names the lines of a file that were skipped because they are damaged, if any were. */
    public void damagedLines(File file, List<Integer> lines) {
        if (!lines.isEmpty()) {
            add(DiskSays.SKIPPED_DAMAGED_LINES.with(nameOf(file), As.count(lines.size()), firstFew(lines)));
        }
    }

    /** Names the lines of a file that were skipped because they are not UTF-8, if any were. */
    public void undecodableLines(File file, List<Integer> lines) {
        if (!lines.isEmpty()) {
            add(DiskSays.SKIPPED_UNDECODABLE_LINES.with(nameOf(file), As.count(lines.size()), firstFew(lines)));
        }
    }

    private static Message firstFew(List<Integer> lineNumbers) {
        return As.firstFew(lineNumbers.stream().map(As::count).toList(), MOST_LINES_NAMED);
    }

    public void newerVersion(File file) {
        add(DiskSays.LEFT_FOR_A_NEWER_VERSION.with(nameOf(file)));
    }

    private static Message nameOf(File file) {
        return As.quoted(file.getPath());
    }

    /** Returns the notices that have not been shown yet, and forgets them. */
    public synchronized List<Message> take() {
        List<Message> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }
}
