package terminalwordle.words.layout;

import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.FileFormat;
import terminalwordle.words.cells.FirstLines;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.LanguageMarks;
import terminalwordle.words.cells.LanguageNames;

/**
 * What stands above the body of a table.
 *
 * @param titles the number of rows above the first row, which is the header if there is one
 */
record TableTop(int titles, FirstRow firstRow, boolean headerHasTwoRows) {
    /** What the first row is taken for, and whether that is a guess. */
    enum FirstRow {
        HEADER,
        LIKELY_HEADER,
        LIKELY_CARD,
        CARD
    }

    /** Fewer rows than this show no habit from which the first could stand out. */
    private static final int ROWS_THAT_SHOW_A_HABIT = 3;

    private TableTop(int titles, FirstRow firstRow) {
        this(titles, firstRow, false);
    }

    /** A second row that is all headings belongs to the header, or is the header if the first is none. */
    static TableTop of(List<List<String>> rows, FileFormat format, Wish wish) {
        int titles = format.headerRow().orElseGet(() -> countTitles(rows, format, wish));
        boolean mayHaveTwo = wish.kind() != EntryKind.WORDS && format.kind() != FileFormat.Kind.EXPORT;
        if (!mayHaveTwo || titles + 2 >= rows.size() || !isAllHeadings(rows.get(titles + 1))) {
            return below(titles, rows, format, wish);
        }
        if (below(titles, rows, format, wish.withoutChoice()).hasHeader()) {
            return new TableTop(titles, below(titles, rows, format, wish).firstRow(), true);
        }
        return below(titles + 1, rows, format, wish);
    }

    private static boolean isAllHeadings(List<String> row) {
        List<String> cells = Cells.filled(row);
        long things = cells.stream()
                .flatMap(cell -> Headings.thingNamedBy(cell).stream())
                .distinct()
                .count();
        return cells.size() > 1 && things == cells.size();
    }

    private static TableTop below(int titles, List<List<String>> rows, FileFormat format, Wish wish) {
        if (wish.choice().isPresent()) {
            return new TableTop(titles, wish.choice().get().firstRowIsCard() ? FirstRow.CARD : FirstRow.HEADER);
        }
        if (format.headerRow().isPresent()) {
            return new TableTop(titles, FirstRow.HEADER);
        }
        // A header needs a row below it.
        if (titles + 1 >= rows.size() || !format.names().isEmpty()) {
            return new TableTop(titles, FirstRow.CARD);
        }
        List<String> first = rows.get(titles);
        List<List<String>> below = rows.subList(titles + 1, rows.size());
        if (wish.namesOneOf(first)) {
            return new TableTop(titles, FirstRow.HEADER);
        }
        if (format.kind() == FileFormat.Kind.EXPORT) {
            return new TableTop(titles, namesDifferentThings(first, below) ? FirstRow.LIKELY_CARD : FirstRow.CARD);
        }
        return new TableTop(titles, judge(first, below, wish));
    }

    boolean hasHeader() {
        return firstRow == FirstRow.HEADER || firstRow == FirstRow.LIKELY_HEADER;
    }

    boolean isAGuess() {
        return firstRow == FirstRow.LIKELY_HEADER || firstRow == FirstRow.LIKELY_CARD;
    }

    /** Counts the rows that the titles and the header take together. */
    int height() {
        if (!hasHeader()) {
            return titles;
        }
        return headerHasTwoRows ? titles + 2 : titles + 1;
    }

    /** An export has no titles, and the last row is never one. */
    private static int countTitles(List<List<String>> rows, FileFormat format, Wish wish) {
        if (format.kind() == FileFormat.Kind.EXPORT) {
            return 0;
        }
        int most = Math.min(FirstLines.MOST_TITLES, rows.size() - 1);
        for (int index = 0; index < most; index++) {
            // Whatever stands above so plain a header is no part of the table.
            List<String> row = rows.get(index);
            if (row.stream().anyMatch(Headings::namesWords) && row.stream().anyMatch(Headings::namesExplanations)) {
                return index;
            }
        }
        int titles = 0;
        // A line in brackets, such as "[delimiter: ;]", is no row even where it has the separator.
        while (wish.kind() == EntryKind.CARDS && titles < rows.size() - 1 && isASetting(rows.get(titles))) {
            titles++;
        }
        while (titles < most && isTitle(rows.get(titles))) {
            titles++;
        }
        boolean hasColumns = rows.stream().skip(titles).anyMatch(row -> row.size() > 1);
        while (wish.kind() != EntryKind.WORDS && hasColumns && rows.get(titles).size() < 2) {
            titles++;
        }
        return titles;
    }

    private static boolean isASetting(List<String> row) {
        String line = String.join(" ", Cells.filled(row));
        return line.startsWith("[") && Cells.isRemark(line);
    }

    private static boolean isTitle(List<String> row) {
        List<String> cells = Cells.filled(row);
        return cells.size() == 1 && (!Cells.isWord(cells.get(0)) || Headings.isTitle(cells.get(0)));
    }

    private static FirstRow judge(List<String> row, List<List<String>> below, Wish wish) {
        EntryKind kind = wish.kind();
        if (namesDifferentThings(row, below)) {
            return FirstRow.HEADER;
        }
        List<String> cells = Cells.filled(row);
        List<String> things = thingsNamed(row, below);
        boolean namesOneThingTwice = things.size() > 1 && new HashSet<>(things).size() == 1;
        boolean besideAnArticle =
                kind != EntryKind.WORDS && cells.stream().anyMatch(LanguageMarks::startsWithForeignArticle);
        if (cells.size() < 2 || namesOneThingTwice || besideAnArticle) {
            return FirstRow.CARD;
        }
        // Only a lesson goes by the look of a row, because the numbers of puzzles depend on every word that a game
        // takes.
        boolean byLooks = kind == EntryKind.CARDS;
        if (hasTellingHeading(cells, below, kind) || (byLooks && looksLikeAHeader(row, below, wish))) {
            return FirstRow.LIKELY_HEADER;
        }
        boolean standsOut = byLooks && standsOut(row, below);
        if (standsOut && !things.isEmpty()) {
            return FirstRow.LIKELY_HEADER;
        }
        return standsOut || !things.isEmpty() ? FirstRow.LIKELY_CARD : FirstRow.CARD;
    }

    /** In a grid, any word may be just another one to play, so there half of the row must be headings. */
    private static boolean namesDifferentThings(List<String> row, List<List<String>> below) {
        if (LanguageNames.namesTwo(unrepeated(row, below))) {
            return true;
        }
        List<String> things = thingsNamed(row, below);
        boolean halfAreHeadings = 2 * things.size() >= Cells.filled(row).size();
        return new HashSet<>(things).size() > 1 && (halfAreHeadings || !Cells.areWords(below.get(0)));
    }

    private static List<String> thingsNamed(List<String> row, List<List<String>> below) {
        return unrepeated(row, below).stream()
                .flatMap(cell -> Headings.thingNamedBy(cell).stream())
                .toList();
    }

    /** A cell that the next row has too, such as the name of the card's language, is no heading. */
    private static List<String> unrepeated(List<String> row, List<List<String>> below) {
        return IntStream.range(0, row.size())
                .filter(column -> !row.get(column).equals(Cells.at(below.get(0), column)))
                .mapToObj(row::get)
                .toList();
    }

    /** {@code word} or {@code meaning} is enough by itself, except in a grid, or on a card that explains it. */
    private static boolean hasTellingHeading(List<String> cells, List<List<String>> below, EntryKind kind) {
        boolean grid = cells.size() > 2 && Cells.areWords(below.get(0));
        boolean explained = kind != EntryKind.WORDS && cells.size() == 2 && Cells.countWords(cells.get(1)) > 2;
        boolean namesTheClues =
                kind != EntryKind.WORDS && cells.size() > 2 && cells.stream().anyMatch(Headings::namesExplanations);
        boolean telling =
                cells.stream().anyMatch(cell -> Headings.namesWords(cell) || cell.equalsIgnoreCase("meaning"));
        return !grid && !explained && (telling || namesTheClues);
    }

    /** A code of two letters may as well be a word, so the language must be named in full. */
    private static boolean looksLikeAHeader(List<String> row, List<List<String>> below, Wish wish) {
        boolean namesTheLanguage =
                unrepeated(row, below).stream().anyMatch(cell -> cell.length() > 2 && wish.isNamedBy(cell));
        return namesTheLanguage || standsAboveNumbers(row, below);
    }

    private static boolean standsAboveNumbers(List<String> row, List<List<String>> below) {
        boolean allText = Cells.filled(row).stream().allMatch(cell -> Cells.countWords(cell) > 0);
        return allText && differsInAColumn(row, below, cell -> Cells.countWords(cell) == 0);
    }

    /** A row of labels stands out if it alone has capitals, or if it is short above a column of prose. */
    private static boolean standsOut(List<String> row, List<List<String>> below) {
        List<String> cells = Cells.filled(row);
        if (cells.stream().anyMatch(cell -> Cells.countWords(cell) > 2)) {
            return false;
        }
        Predicate<String> small = cell -> Character.isLowerCase(cell.charAt(0));
        boolean capitals = cells.stream().allMatch(cell -> Character.isUpperCase(cell.charAt(0)))
                && differsInAColumn(row, below, small);
        return capitals || differsInAColumn(row, below, cell -> Cells.countWords(cell) > 2);
    }

    /** Tells whether, in some column, nearly all the cells below have a habit that the row's own cell lacks. */
    private static boolean differsInAColumn(List<String> row, List<List<String>> below, Predicate<String> habit) {
        for (int index = 0; index < row.size(); index++) {
            TableColumn column = TableColumn.of(index, "", below);
            boolean usual = column.cells().size() >= ROWS_THAT_SHOW_A_HABIT && column.nearlyAll(habit);
            if (usual && !row.get(index).isEmpty() && !habit.test(row.get(index))) {
                return true;
            }
        }
        return false;
    }
}
