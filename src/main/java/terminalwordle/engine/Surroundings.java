package terminalwordle.engine;

import java.time.ZonedDateTime;
import java.util.function.Predicate;
import java.util.function.Supplier;
import terminalwordle.base.Dice;

/**
 * What a session takes from the world, beside its files.
 *
 * @param piped whether a script may be reading, and so expects what it has always got
 * @param clipboard copies text, and says whether it could
 */
public record Surroundings(Supplier<ZonedDateTime> clock, Dice dice, boolean piped, Predicate<String> clipboard) {}
