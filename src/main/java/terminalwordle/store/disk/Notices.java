package terminalwordle.store.disk;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Message;

/** Collects what the store has to tell the player. Each thing is told only once. */
public final class Notices {
    private static final int MOST_LINES_NAMED = 5;

    private final Set<String> knownTopics = new HashSet<>();
    private final List<Message> waiting = new ArrayList<>();

    public void add(Message notice) {
        add(Raw.text(notice), notice);
    }

    /** Adds a notice even if the same one has been told before, because it answers something that the player just did. */
    public synchronized void addAgain(Message notice) {
        waiting.add(notice);
    }

    private synchronized void add(String topic, Message notice) {
        boolean isNew = knownTopics.add(topic);
        if (isNew) {
            waiting.add(notice);
        }
    }

    /** One notice covers every failed write, since a full or read-only disk fails them all. */
    public void cannotSave(String reason) {
        add("saving", Raw.of("Nothing can be saved: " + reason + "."));
    }

    public void cannotSave(File file, IOException failure) {
        cannotSave("cannot write " + Text.quoted(file.getPath()) + " (" + TextFiles.cause(failure) + ")");
    }

    public void cannotRead(File file, IOException failure) {
        String path = Text.quoted(file.getPath());
        add(Raw.of("Cannot read " + path + ", so it is left untouched: " + TextFiles.cause(failure) + "."));
    }

    /** Names the lines of a file that were skipped, if any were. */
    public void skippedLines(File file, List<Integer> lineNumbers, String reason) {
        if (lineNumbers.isEmpty()) {
            return;
        }
        List<String> numbers = lineNumbers.stream().map(String::valueOf).toList();
        String noun = numbers.size() == 1 ? "line " : "lines ";
        String lines = noun + Text.firstFew(numbers, MOST_LINES_NAMED);
        add(Raw.of("Skipped what is " + reason + " in " + Text.quoted(file.getPath()) + ": " + lines + "."));
    }

    public void newerVersion(File file) {
        add(Raw.of(Text.quoted(file.getPath())
                + " is from a newer version of wordle, so it is left untouched and unused."));
    }

    /** Returns the notices that have not been shown yet, and forgets them. */
    public synchronized List<Message> take() {
        List<String> taken = Raw.text(List.copyOf(waiting));
        waiting.clear();
        return Raw.of(taken);
    }
}
