package terminalwordle.store.format;

import java.util.List;
import java.util.Optional;

/**
 * A game's own rules for a {@link Merge}. Which record is ours must not matter to them, so that both machines come to the
 * same result.
 */
public interface Referee {
    /** Says what counts for an id under which the records have different entries. With no answer, the earlier counts. */
    Optional<Entry> judge(Versions ours, Versions theirs);

    /** Returns the entries to add so that no game of one record is hidden by an entry of the other. */
    default List<Entry> safeguards(List<Entry> ours, List<Entry> theirs) {
        return List.of();
    }
}
