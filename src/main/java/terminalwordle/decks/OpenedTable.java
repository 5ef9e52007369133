package terminalwordle.decks;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.zip.CRC32;
import terminalwordle.command.Arguments;
import terminalwordle.command.Options;
import terminalwordle.messages.Problem;
import terminalwordle.words.WordFile;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.layout.TableReading;

/** The table in the deck that a command line names, with the reader's own guess at it. */
final class OpenedTable {
    private final WordFile file;
    private final TableReading guess;
    private final Map<ColumnChoice, List<Long>> marks = new HashMap<>();

    private OpenedTable(WordFile file, TableReading guess) {
        this.file = file;
        this.guess = guess;
    }

    /** There is none if the deck is no table, or if the player has named a column and so left nothing to choose. */
    static Optional<OpenedTable> of(Arguments arguments) {
        if (!arguments.namesADeck() || arguments.has(Options.COLUMN) || arguments.has(Options.CLUE)) {
            return Optional.empty();
        }
        WordFile file = inItsLanguage(arguments);
        return file.table().map(guess -> new OpenedTable(file, guess));
    }

    /** The language has a say in the guess. A column in a script that no tile holds has no language, but another may. */
    private static WordFile inItsLanguage(Arguments arguments) {
        WordFile asWritten = arguments.answerFile();
        try {
            return arguments.wordLists().answerFile().orElseThrow();
        } catch (Problem noAlphabet) {
            return asWritten;
        }
    }

    TableReading guess() {
        return guess;
    }

    String name() {
        return file.name().replaceAll(".*[/\\\\]", "");
    }

    /** Returns a cell for each column. */
    List<String> firstRow() {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < guess.columns(); column++) {
            List<String> entries = new ArrayList<>();
            // Without a clue, the first column of lines that alternate is the list again, with its title.
            boolean paired = column == 0 && guess.likelier().isPresent();
            file.readBy(new ColumnChoice(column, paired ? OptionalInt.of(1) : OptionalInt.empty(), true))
                    .forEachRow((entry, clue) -> entries.add(entry));
            cells.add(entries.isEmpty() ? "" : entries.get(0));
        }
        return cells;
    }

    /** Returns a checksum of each row's entry and clue, in the file's order. The first row has one, whatever its fate. */
    List<Long> marks(ColumnChoice choice) {
        return marks.computeIfAbsent(new ColumnChoice(choice.entry(), choice.clue(), true), this::workOutMarks);
    }

    private List<Long> workOutMarks(ColumnChoice choice) {
        List<Long> all = new ArrayList<>();
        file.readBy(choice).forEachRow((entry, clue) -> {
            if (!entry.isEmpty()) {
                CRC32 checksum = new CRC32();
                checksum.update((entry + "\t" + clue).getBytes(StandardCharsets.UTF_8));
                all.add(checksum.getValue());
            }
        });
        return all;
    }
}
