package terminalwordle.decks;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.command.Arguments;
import terminalwordle.command.Options;
import terminalwordle.store.Store;
import terminalwordle.store.columns.ColumnsFile;
import terminalwordle.store.format.Entry;
import terminalwordle.words.cells.ColumnChoice;

/** What the player's files remember of one deck's columns. */
public final class ChosenColumns {
    private final OpenedTable table;
    private final ColumnsFile file;
    private final String language;

    ChosenColumns(OpenedTable table, Arguments arguments, Store store) {
        this.table = table;
        this.file = store.columns();
        this.language = Letters.lower(arguments.value(Options.LANGUAGE));
    }

    /**
     * Returns a command line whose deck is read as the player once chose, if they did and it still fits. This is for a
     * command that only prints: it asks nothing and writes nothing, and leaves a notice in the store if it follows a choice.
     */
    public static Arguments followedBy(Arguments arguments, Store store) {
        Optional<ColumnChoice> choice = recalledFor(arguments, store);
        if (choice.isEmpty()) {
            return arguments;
        }
        store.notices().add(DeckSays.READ_AS_CHOSEN_FOR_A_GAME.with(Options.CHOOSE.named()));
        return arguments.readingBy(choice.get());
    }

    /** Returns what the player once chose for the deck of a command line, and tells nobody. */
    public static Optional<ColumnChoice> recalledFor(Arguments arguments, Store store) {
        return OpenedTable.of(arguments).flatMap(table -> new ChosenColumns(table, arguments, store).recalled());
    }

    Optional<ColumnChoice> recalled() {
        for (Entry entry : file.entries()) {
            Optional<KeptChoice> kept = ofThisDeck(entry);
            if (kept.isPresent()) {
                return kept.get()
                        .appliedTo(
                                table.marks(kept.get().choice()), table.guess().choice());
            }
        }
        return Optional.empty();
    }

    /** Keeps a choice with samples of the deck as it is now, so that many small edits never add up to another deck. */
    boolean keep(ColumnChoice choice) {
        List<Long> marks = table.marks(choice);
        if (marks.isEmpty()) {
            return false;
        }
        Entry entry = KeptChoice.of(choice, language, marks).stored();
        Optional<String> latest = file.entries().stream()
                .filter(earlier -> ofThisDeck(earlier).isPresent())
                .findFirst()
                .map(Entry::id);
        if (latest.equals(Optional.of(entry.id()))) {
            return true;
        }
        return file.put(entry, earlier -> ofThisDeck(earlier).isPresent());
    }

    private Optional<KeptChoice> ofThisDeck(Entry entry) {
        return KeptChoice.restore(entry)
                .filter(kept -> kept.language().equals(language) && hasTheColumnsOf(kept.choice()))
                .filter(kept -> kept.recognises(table.marks(kept.choice())));
    }

    private boolean hasTheColumnsOf(ColumnChoice choice) {
        return Math.max(choice.entry(), choice.clue().orElse(0)) < table.guess().columns();
    }
}
