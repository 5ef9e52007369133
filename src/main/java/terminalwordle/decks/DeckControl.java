package terminalwordle.decks;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import terminalwordle.base.Lists;
import terminalwordle.messages.Message;
import terminalwordle.parsing.Range;
import terminalwordle.words.cells.ColumnChoice;

/** The three things that the player can change. Each has whole numbers as its values: a column, or one of the constants here. */
enum DeckControl {
    ENTRY("entry"),
    CLUE("clue"),
    FIRST_ROW("first");

    static final List<DeckControl> ALL = List.of(values());
    static final int NO_CLUE = -1;
    static final int HEADER = 0;
    static final int CARD = 1;

    /** This is typed in line mode, and its first letter is the key in the full screen. */
    private final String word;

    DeckControl(String word) {
        this.word = word;
    }

    String word() {
        return word;
    }

    char key() {
        return word.charAt(0);
    }

    Message label() {
        return switch (this) {
            case ENTRY -> DeckSays.ENTRY_LABEL;
            case CLUE -> DeckSays.CLUE_LABEL;
            case FIRST_ROW -> DeckSays.FIRST_ROW_LABEL;
        };
    }

    /** Returns the values in the order that they are shown in. */
    List<Integer> valuesFor(int columns) {
        List<Integer> everyColumn = new Range(0, columns - 1L).values();
        return switch (this) {
            case ENTRY -> everyColumn;
            case CLUE -> Lists.plus(everyColumn, NO_CLUE);
            case FIRST_ROW -> List.of(HEADER, CARD);
        };
    }

    int valueIn(ColumnChoice choice) {
        return switch (this) {
            case ENTRY -> choice.entry();
            case CLUE -> choice.clue().orElse(NO_CLUE);
            case FIRST_ROW -> choice.firstRowIsCard() ? CARD : HEADER;
        };
    }

    /** No column is both the entry's and the clue's, so one that takes the other's column gives it its own. */
    ColumnChoice set(ColumnChoice choice, int value) {
        if (this == FIRST_ROW) {
            return new ColumnChoice(choice.entry(), choice.clue(), value == CARD);
        }
        DeckControl other = this == ENTRY ? CLUE : ENTRY;
        if (value == other.valueIn(choice)) {
            return choice.swapped();
        }
        if (this == ENTRY) {
            return new ColumnChoice(value, choice.clue(), choice.firstRowIsCard());
        }
        OptionalInt clue = value == NO_CLUE ? OptionalInt.empty() : OptionalInt.of(value);
        return new ColumnChoice(choice.entry(), clue, choice.firstRowIsCard());
    }

    /** Moves on to the next value, or with a step of -1 to the one before. The clue passes the entry's column by. */
    ColumnChoice stepped(ColumnChoice choice, int step, int columns) {
        List<Integer> values = new ArrayList<>(valuesFor(columns));
        if (this == CLUE) {
            values.removeIf(column -> column == choice.entry());
        }
        int place = Math.floorMod(values.indexOf(valueIn(choice)) + step, values.size());
        return set(choice, values.get(place));
    }

    /** This does without the record's own {@code equals}, whose linking would delay the first card. */
    static boolean areAlike(ColumnChoice one, ColumnChoice other) {
        return ALL.stream().allMatch(control -> control.valueIn(one) == control.valueIn(other));
    }
}
