package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;

/** The start of a file, seen as columns between one kind of separator. It may turn out to be no table at all. */
final class WordTable {
    /** A column holds prose if its cells have more words than this on average. */
    private static final double PROSE_WORDS_PER_CELL = 1.5;

    /** In a table of a single row, an explanation must have at least this many words. */
    private static final int WORDS_OF_A_WHOLE_EXPLANATION = 3;

    private final String separator;
    private final TableTop top;
    private final List<List<String>> body;
    private final int width;

    WordTable(String sample, String separator) {
        this.separator = separator;
        List<List<String>> rows = new RowReader(sample, separator).rest();
        top = TableTop.of(rows);
        body = rows.subList(top.height(), rows.size());
        width = rows.stream().mapToInt(List::size).max().orElse(0);
    }

    boolean hasHeader() {
        return top.hasHeader();
    }

    /** Tells whether the separator is really in use: there is a header, or at least half the rows have several cells. */
    boolean hasColumns() {
        if (hasHeader()) {
            return true;
        }
        long splitRows = body.stream().filter(row -> countFilled(row) > 1).count();
        return !body.isEmpty() && 2 * splitRows >= body.size();
    }

    /** Tells whether this is evidently a table, because some of it is plainly not words to play. */
    boolean isEvident() {
        if (hasHeader()) {
            return true;
        }
        if (body.size() == 1) {
            return isWordAndExplanation(body.get(0));
        }
        int columnsOfWords = columnsWhere(this::holdsWords).size();
        boolean hasProse = !columnsWhere(this::holdsProse).isEmpty();
        if (columnsOfWords > 0 && hasProse) {
            return true;
        }
        boolean hasNumbers = !columnsWhere(this::holdsNumbers).isEmpty();
        return columnsOfWords == 1 && hasNumbers;
    }

    private boolean isWordAndExplanation(List<String> onlyRow) {
        return width == 2 && holdsWords(0) && Cells.countWords(cell(onlyRow, 1)) >= WORDS_OF_A_WHOLE_EXPLANATION;
    }

    /** Two or three full columns may be a grid of words, or words and their translations. */
    boolean mayBeTranslations() {
        if (body.size() < 2) {
            return false;
        }
        int columns = countFilled(body.get(0));
        boolean allRowsFull = body.stream().allMatch(row -> countFilled(row) == columns);
        return allRowsFull && (columns == 2 || columns == 3);
    }

    /** Returns the column that most likely holds the words, counted from 0. */
    int wordColumn() {
        List<Integer> candidates = wordColumns();
        if (candidates.isEmpty()) {
            return 0;
        }
        return candidates.get(0);
    }

    /** Finds the columns that may hold the words: by their headings if they say, and otherwise by their cells. */
    private List<Integer> wordColumns() {
        List<Integer> named =
                columnsHeaded(heading -> Headings.namesWords(heading) || heading.equalsIgnoreCase("front"));
        if (!named.isEmpty()) {
            return named;
        }
        return columnsWhere(index -> holdsWords(index) && !Headings.namesExplanations(heading(index)));
    }

    /** Finds the column that a player named by its header, or by its number from 1. */
    private int chosenColumn(String choice) {
        List<Integer> named = columnsHeaded(heading -> heading.equalsIgnoreCase(choice));
        if (!named.isEmpty()) {
            return named.get(0);
        }
        if (!Range.isDigits(choice)) {
            throw Problem.usage(LayoutSays.NO_SUCH_HEADER.with(As.quoted(choice), As.count(width)));
        }
        int number = new Range(1, width).parseInt(LayoutSays.THE_COLUMN, choice);
        return number - 1;
    }

    private OptionalInt explanationColumn(int wordColumn) {
        // The likeliest candidates come first.
        List<Integer> candidates = new ArrayList<>(columnsHeaded(Headings::namesExplanations));
        candidates.addAll(columnsWhere(this::holdsProse));
        candidates.addAll(columnsWhere(index -> index > wordColumn && holdsWords(index)));
        candidates.addAll(columnsWhere(this::holdsWords));
        for (int candidate : candidates) {
            if (candidate != wordColumn) {
                return OptionalInt.of(candidate);
            }
        }
        return OptionalInt.empty();
    }

    /** Lays out the whole text of which this table is the start, with the words in the likeliest column. */
    Layout layout(String text) {
        int column = wordColumn();
        boolean doubtful = wordColumns().size() != 1;
        if (doubtful) {
            return layout(text, column, LayoutSays.COLUMN_IS_IN_DOUBT.with(took(column)));
        }
        return layout(text, column, LayoutSays.COLUMN_IS_SURE.with(took(column)));
    }

    /** Lays out the whole text of which this table is the start, with the words in the column that the player chose. */
    Layout layoutWithColumn(String text, String choice) {
        int column = chosenColumn(choice);
        return layout(text, column, LayoutSays.COLUMN_IS_SURE.with(took(column)));
    }

    private Layout layout(String text, int wordColumn, Message remark) {
        Layout.Entries entries = action -> forEachEntry(text, wordColumn, action);
        if (top.titles() > 0) {
            return new Layout(entries, List.of(LayoutSays.TITLE_SKIPPED, remark));
        }
        return new Layout(entries, List.of(remark));
    }

    private Message took(int column) {
        if (hasHeader()) {
            return LayoutSays.TOOK_A_HEADED_COLUMN.with(As.count(column + 1L));
        }
        return LayoutSays.TOOK_A_COLUMN.with(As.count(column + 1L));
    }

    private void forEachEntry(String text, int wordColumn, BiConsumer<String, String> action) {
        OptionalInt explanationColumn = explanationColumn(wordColumn);
        int intendedWidth = intendedWidth();
        RowReader rows = new RowReader(text, separator);
        for (int skipped = 0; skipped < top.height(); skipped++) {
            rows.next();
        }
        for (List<String> row = rows.next(); !row.isEmpty(); row = rows.next()) {
            String word = Cells.unquotedPhrase(Cells.unnumbered(cell(row, wordColumn)));
            String explanation = "";
            if (explanationColumn.isPresent()) {
                explanation = explanation(row, explanationColumn.getAsInt(), intendedWidth);
            }
            action.accept(word, explanation);
        }
    }

    /** A row with more cells than the header, or than the narrowest row of several cells, has stray separators. */
    private int intendedWidth() {
        if (hasHeader()) {
            return top.header().size();
        }
        int narrowest = width;
        for (List<String> row : body) {
            if (row.size() > 1) {
                narrowest = Math.min(narrowest, row.size());
            }
        }
        return narrowest;
    }

    /** An explanation in the last column keeps the separators that someone left unquoted. */
    private String explanation(List<String> row, int index, int intendedWidth) {
        boolean spillsOver = index == intendedWidth - 1 && row.size() > intendedWidth;
        if (!spillsOver) {
            return cell(row, index);
        }
        List<String> parts = Cells.filled(row.subList(index, row.size()));
        // The cells have lost the space that follows a comma. The longer separators have spaces of their own.
        String joint = separator;
        if (separator.length() == 1) {
            joint += " ";
        }
        return Cells.withoutMarkup(String.join(joint, parts));
    }

    /** Most rows must have a single word, and not the same few again and again, as a deck's name or a part of speech is. */
    private boolean holdsWords(int index) {
        Set<String> differentWords = new HashSet<>();
        for (String cell : filledCellsOf(index)) {
            if (Cells.isWord(cell)) {
                differentWords.add(Cells.unnumbered(cell));
            }
        }
        return 2 * differentWords.size() > body.size();
    }

    private boolean holdsProse(int index) {
        List<String> cells = filledCellsOf(index);
        int words = cells.stream().mapToInt(Cells::countWords).sum();
        return words > PROSE_WORDS_PER_CELL * cells.size();
    }

    private boolean holdsNumbers(int index) {
        List<String> cells = filledCellsOf(index);
        return !cells.isEmpty() && cells.stream().allMatch(cell -> Cells.countWords(cell) == 0);
    }

    private List<Integer> columnsWhere(IntPredicate test) {
        return IntStream.range(0, width).filter(test).boxed().toList();
    }

    private List<Integer> columnsHeaded(Predicate<String> test) {
        return columnsWhere(index -> test.test(heading(index)));
    }

    private String heading(int index) {
        return cell(top.header(), index);
    }

    private List<String> filledCellsOf(int index) {
        List<String> column = body.stream().map(row -> cell(row, index)).toList();
        return Cells.filled(column);
    }

    private static int countFilled(List<String> row) {
        return Cells.filled(row).size();
    }

    /** A row that is too short has empty cells at its end. */
    private static String cell(List<String> row, int index) {
        if (index >= row.size()) {
            return "";
        }
        return Cells.withoutMarkup(row.get(index));
    }
}
