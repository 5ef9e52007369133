package terminalwordle.words.direction;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.ColumnChoice;

/** Finds the further lists of a table that sets several side by side, each as how far to the right of the first it is. */
public final class SideBySide {
    /** Two pairs of columns are rather a word and its example, each with its translation. */
    private static final int FEWEST_COLUMNS_WITHOUT_A_HEADER = 6;

    private SideBySide() {}

    /** Finds where the headings of both sides stand again. */
    public static List<Integer> byHeadings(List<String> header, ColumnChoice choice) {
        int clue = choice.clue().orElseThrow();
        return IntStream.range(1, header.size())
                .filter(shift -> isHeadedAlike(header, choice.entry(), shift) && isHeadedAlike(header, clue, shift))
                .boxed()
                .toList();
    }

    private static boolean isHeadedAlike(List<String> header, int column, int shift) {
        String heading = Cells.at(header, column);
        return !heading.isEmpty() && heading.equalsIgnoreCase(Cells.at(header, column + shift));
    }

    /**
     * Finds pair after pair in long rows, whose cells take turns between the two languages and hold no examples.
     *
     * @param spelledApart tells whether only the first of two lists of cells is in the language that is learnt
     */
    public static List<Integer> bySpelling(
            List<List<String>> rows, ColumnChoice choice, BiPredicate<List<String>, List<String>> spelledApart) {
        int clue = choice.clue().orElseThrow();
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        if (width < FEWEST_COLUMNS_WITHOUT_A_HEADER || Math.max(choice.entry(), clue) > 1) {
            return List.of();
        }
        List<Integer> shifts = new ArrayList<>();
        for (int shift = 2; shift < width; shift += 2) {
            shifts.add(shift);
        }
        List<String> entries = cellsOf(rows, choice.entry(), shifts);
        List<String> firstEntries = cellsOf(rows, choice.entry(), List.of(0));
        boolean asShort = Cells.wordsPerCell(entries) < Cells.wordsPerCell(firstEntries) + 1;
        if (asShort && spelledApart.test(entries, cellsOf(rows, clue, shifts))) {
            return shifts;
        }
        return List.of();
    }

    private static List<String> cellsOf(List<List<String>> rows, int column, List<Integer> shifts) {
        List<String> cells = new ArrayList<>();
        for (List<String> row : rows) {
            shifts.forEach(shift -> cells.add(Cells.at(row, column + shift)));
        }
        return Cells.filled(cells);
    }
}
