package terminalwordle.store;

import java.util.List;
import java.util.Optional;
import terminalwordle.store.format.Entry;

/** The unfinished games. Each is kept in a named slot, and a window must claim a slot before it can save there. */
public interface Slots {
    /**
     * Takes a slot for this window, and returns its game as this window last had it, even if that was never written.
     */
    Optional<Entry> claim(String name);

    /** Returns what every window has saved under a name, without claiming anything. */
    List<Entry> peek(String name);

    /** Returns the names that start with some text, and under which some window has saved a game. */
    List<String> names(String start);

    /** Puts a game in a slot. Returns true if it was written. */
    boolean save(String name, Entry entry);

    /** Notes in memory what a slot should hold, and leaves its file as it is. */
    void remember(String name, Optional<Entry> entry);

    void clear(String name);

    /** Sets a slot's file aside, because its game cannot be played on. */
    void reject(String name);

    /** Lets other windows claim the slots that this one holds, except for one. */
    void releaseAllBut(String kept);

    void releaseAll();
}
