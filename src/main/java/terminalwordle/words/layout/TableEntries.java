package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.text.Cloze;
import terminalwordle.words.text.Clues;

/** The entries and clues of a table, once its columns are chosen. */
final class TableEntries implements Layout.Entries {
    /**
     * What the first rows have shown of the whole table.
     *
     * @param height the number of rows that are its titles and its header
     * @param lastColumn any cells beyond this one come of separators that nobody quoted
     * @param articles a column of articles that is neither side of the cards
     * @param spareClue a column that stands in for a clue that says nothing
     * @param repeats how far to the right the two sides stand again
     */
    record Frame(
            int height,
            int lastColumn,
            OptionalInt articles,
            OptionalInt spareClue,
            List<Integer> repeats,
            StrayRows strays) {}

    private final TableRows rows;
    private final Frame frame;
    private final ColumnChoice choice;
    private final EntryKind kind;
    private final Set<String> decksTurnedRound;
    private final Map<String, ColumnChoice> otherNoteTypes;

    TableEntries(TableRows rows, Frame frame, ColumnChoice choice, Wish wish) {
        this.rows = rows;
        this.frame = frame;
        this.choice = choice;
        kind = wish.kind();
        decksTurnedRound = rows.decksTurnedRound(choice, wish);
        otherNoteTypes = NoteTypes.withOtherColumns(rows, choice, wish);
    }

    /** Tells of the rows that are not read by the chosen columns. */
    List<Message> remarks() {
        List<Message> remarks = new ArrayList<>();
        if (!otherNoteTypes.isEmpty()) {
            remarks.add(LayoutSays.NOTE_TYPES_APART.with(As.count(otherNoteTypes.size())));
        }
        if (!decksTurnedRound.isEmpty()) {
            remarks.add(LayoutSays.DECKS_TURNED_ROUND.with(As.count(decksTurnedRound.size())));
        }
        if (rows.hasReverseCards(choice, kind)) {
            remarks.add(LayoutSays.REVERSE_CARDS_SKIPPED);
        }
        return remarks;
    }

    @Override
    public void forEach(BiConsumer<String, String> action) {
        rows.all()
                .get()
                .skip(frame.height())
                .filter(rows.reverseCards(choice, kind).negate())
                .forEach(row -> read(row, action));
    }

    private ColumnChoice sidesOf(List<String> row) {
        ColumnChoice sides = otherNoteTypes.getOrDefault(rows.noteTypeOf(row), choice);
        if (decksTurnedRound.contains(rows.deckOf(row))) {
            return sides.swapped();
        }
        return sides;
    }

    private void read(List<String> row, BiConsumer<String, String> action) {
        ColumnChoice sides = sidesOf(row);
        List<Cloze> clozes = rows.clozesIn(row, sides.entry(), kind);
        if (!clozes.isEmpty()) {
            clozes.forEach(cloze -> action.accept(cloze.entry(), cloze.clue()));
        } else if (!frame.strays().include(row)) {
            String entry = rows.entry(row, sides.entry(), frame.articles());
            String clue = clueIn(row, sides.clue());
            if (frame.spareClue().isPresent() && Clues.saysNothing(clue) && sides.equals(choice)) {
                clue = clueIn(row, frame.spareClue());
            }
            action.accept(entry, rows.withAnyHint(clue, row, sides.entry()));
            frame.repeats().forEach(shift -> readAgain(row, shift, action));
        }
    }

    /** The lists that stand side by side need not be of one length. */
    private void readAgain(List<String> row, int shift, BiConsumer<String, String> action) {
        String entry = rows.entry(row, choice.entry() + shift, OptionalInt.empty());
        String clue = clueIn(row, OptionalInt.of(choice.clue().getAsInt() + shift));
        if (!entry.isEmpty() || !clue.isEmpty()) {
            action.accept(entry, clue);
        }
    }

    private String clueIn(List<String> row, OptionalInt column) {
        if (column.isEmpty()) {
            return "";
        }
        return rows.clue(row, column.getAsInt(), frame.lastColumn());
    }
}
