package terminalwordle.engine.statistics;

import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.function.ToIntFunction;
import terminalwordle.base.Range;
import terminalwordle.store.Entry;

/**
 * Turns the statistics that a game's web original keeps into one entry, with which the record opens. Figures that make no
 * sense are refused with a {@code Problem}.
 */
public interface WebFigures {
    Range COUNTS = new Range(0, 100_000);

    Entry fromJson(Object json, ZonedDateTime now);

    /** Asks for each figure in turn. {@code ask} shows a prompt, and returns the player's answer. */
    Entry fromAnswers(ToIntFunction<String> ask, ZonedDateTime now);

    /** Says in words what an entry holds, if the entry is such a balance. */
    Optional<String> described(Entry entry);
}
