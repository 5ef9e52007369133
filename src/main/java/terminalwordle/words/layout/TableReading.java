package terminalwordle.words.layout;

import java.util.Optional;
import terminalwordle.words.cells.ColumnChoice;

/**
 * How a table was read.
 *
 * @param columns the number of columns that it has
 * @param inDoubt whether the choice is a guess, so that the player had better be asked
 * @param likelier another reading, which the question starts with, though a script must ask for it
 */
public record TableReading(ColumnChoice choice, int columns, boolean inDoubt, Optional<ColumnChoice> likelier) {
    private static final int ONE_IN = 5;

    public TableReading(ColumnChoice choice, int columns, boolean inDoubt) {
        this(choice, columns, inDoubt, Optional.empty());
    }

    /** A reading is in doubt if over a fifth of the rows give no card. */
    public static boolean losesMany(long lost, long rows) {
        return ONE_IN * lost > rows;
    }
}
