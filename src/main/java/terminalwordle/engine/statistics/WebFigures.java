package terminalwordle.engine.statistics;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import terminalwordle.messages.Message;
import terminalwordle.parsing.Range;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Versions;

/**
 * Turns the statistics that a game's web original keeps into one entry of the record. Figures that make no sense are
 * refused with a {@code Problem}.
 */
public interface WebFigures {
    Range COUNTS = new Range(0, 100_000);

    /** {@code includesToday} asks the player whether today's game is among the figures, where they do not say. */
    Entry fromJson(Object json, BooleanSupplier includesToday, ZonedDateTime now);

    /** Counts the games that the JSON has in its totals, and not among the dailies that are imported. */
    int gamesLeftOut(Object json);

    /** Asks for each figure in turn. {@code ask} shows a prompt, and returns the player's answer. */
    Entry fromQuestions(ToIntFunction<Message> ask, BooleanSupplier includesToday, ZonedDateTime now);

    /** Returns the entry with which figures that have just been imported take the place of earlier ones. */
    Entry correcting(Versions earlier, Entry correction);

    /** Finds the figures among a record's entries, unless it has none that make sense. */
    Optional<Summary> in(List<Entry> entries);

    /** A set of figures as the player is told of it. Two are equal if there is no difference to tell. */
    interface Summary {
        int games();

        Message described();
    }
}
