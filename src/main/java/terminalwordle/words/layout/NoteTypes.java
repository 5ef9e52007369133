package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.FirstLines;

/** The types of note within one of Anki's exports. Each has its own fields, so a column may be a word in one and a picture in the next. */
final class NoteTypes {
    private NoteTypes() {}

    /** Chooses columns for each type in which the usual column has hardly an entry. A column that the player names is for all. */
    static Map<String, ColumnChoice> withOtherColumns(TableRows rows, ColumnChoice usual, Wish wish) {
        if (rows.format().groups().noteType().isEmpty() || wish.kind() != EntryKind.CARDS || wish.namesAColumn()) {
            return Map.of();
        }
        Map<String, List<List<String>>> samples = samplesOf(rows);
        samples.remove(rows.first().stream().findFirst().map(rows::noteTypeOf).orElse(""));
        Map<String, ColumnChoice> choices = new HashMap<>();
        samples.forEach((type, sample) -> {
            if (lacksEntries(sample, usual.entry(), rows)) {
                TableRows ofTheType = new TableRows(rows.format(), sample, sample::stream, Optional.empty());
                choices.put(type, new Table(ofTheType, wish.withoutChoice()).guess());
            }
        });
        return choices;
    }

    private static Map<String, List<List<String>>> samplesOf(TableRows rows) {
        Map<String, List<List<String>>> samples = new HashMap<>();
        rows.all().get().forEach(row -> {
            List<List<String>> sample = samples.computeIfAbsent(rows.noteTypeOf(row), type -> new ArrayList<>());
            if (sample.size() < FirstLines.MOST_ROWS) {
                sample.add(row);
            }
        });
        return samples;
    }

    private static boolean lacksEntries(List<List<String>> sample, int column, TableRows rows) {
        long entries = sample.stream()
                .filter(row -> Cells.countWords(rows.format().textOf(Cells.at(row, column))) > 0)
                .count();
        return 2 * entries < sample.size();
    }
}
