package terminalwordle.store.format;

import java.util.List;
import terminalwordle.base.Lists;

/**
 * What one record holds under an id.
 *
 * @param overruled the entries that once counted for it, on that machine or another, and no longer do
 */
public record Versions(Entry counted, List<Entry> overruled) {
    public List<Entry> all() {
        return Lists.plus(overruled, counted);
    }
}
