package terminalwordle.words.cells;

import java.util.OptionalInt;

/**
 * One way to read a table as cards. Columns are counted from 0.
 *
 * @param clue is empty if the cards have no clues
 * @param firstRowIsCard is false if the first row below any titles is a header
 */
public record ColumnChoice(int entry, OptionalInt clue, boolean firstRowIsCard) {
    /** Cards without a clue have no other side, and stay as they are. */
    public ColumnChoice swapped() {
        if (clue.isEmpty()) {
            return this;
        }
        return new ColumnChoice(clue.getAsInt(), OptionalInt.of(entry), firstRowIsCard);
    }
}
