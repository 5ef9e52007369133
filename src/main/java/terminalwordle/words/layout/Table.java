package terminalwordle.words.layout;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;

/** The start of a file, seen as columns between one kind of separator. It may turn out to be no table at all. */
final class Table {
    private static final int MOST_TITLES = 3;

    private final String separator;
    private final int titles;
    private final List<String> header;
    private final List<List<String>> body;
    private final int width;

    Table(String sample, String separator) {
        this.separator = separator;
        List<List<String>> rows = new RowReader(sample, separator).rest();
        int most = Math.max(0, Math.min(MOST_TITLES, rows.size() - 1));
        titles = IntStream.range(0, most)
                .filter(row -> isHeader(rows.get(row), rows.get(row + 1)) && (row == 0 || namesBoth(rows.get(row))))
                .findFirst()
                .orElseGet(() -> (int)
                        rows.stream().limit(most).takeWhile(Table::isTitle).count());
        header = rows.size() > titles + 1 && isHeader(rows.get(titles), rows.get(titles + 1))
                ? rows.get(titles)
                : List.of();
        body = rows.subList(titles + (header.isEmpty() ? 0 : 1), rows.size());
        width = rows.stream().mapToInt(List::size).max().orElse(0);
    }

    private static List<String> filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    private static boolean isTitle(List<String> row) {
        List<String> cells = filled(row);
        return cells.size() == 1 && (!Cells.isWord(cells.get(0)) || Headings.isTitle(cells.get(0)));
    }

    /** Whatever stands above so plain a header is no part of the table. */
    private static boolean namesBoth(List<String> row) {
        return row.stream().anyMatch(Headings::namesWords) && row.stream().anyMatch(Headings::namesExplanations);
    }

    private static boolean isHeader(List<String> row, List<String> below) {
        List<String> cells = filled(row);
        long usual = cells.stream().filter(Headings::isUsual).count();
        boolean unlikeAGrid = cells.size() == 2 || !filled(below).stream().allMatch(Cells::isWord);
        return (usual >= 2 && 2 * usual >= cells.size())
                || (cells.size() > 1
                        && unlikeAGrid
                        && cells.stream()
                                .anyMatch(cell -> Headings.namesWords(cell) || cell.equalsIgnoreCase("meaning")));
    }

    private List<String> column(int index) {
        return filled(body.stream().map(row -> cell(row, index)).toList());
    }

    private static String cell(List<String> row, int index) {
        return index < row.size() ? Cells.withoutMarkup(row.get(index)) : "";
    }

    private List<Integer> columns(IntPredicate test) {
        return IntStream.range(0, width).filter(test).boxed().toList();
    }

    /** Mostly single words, and not the same few again and again, as a deck's name or a part of speech is. */
    private boolean holdsWords(int index) {
        return 2
                        * column(index).stream()
                                .filter(Cells::isWord)
                                .map(Cells::unnumbered)
                                .distinct()
                                .count()
                > body.size();
    }

    private boolean holdsProse(int index) {
        return 2 * column(index).stream().mapToInt(Cells::countWords).sum()
                > 3 * column(index).size();
    }

    private boolean holdsNumbers(int index) {
        return !column(index).isEmpty() && column(index).stream().allMatch(cell -> Cells.countWords(cell) == 0);
    }

    boolean hasHeader() {
        return !header.isEmpty();
    }

    /** Whether the separator is really in use. */
    boolean hasColumns() {
        return hasHeader()
                || (!body.isEmpty()
                        && 2
                                        * body.stream()
                                                .filter(row -> filled(row).size() > 1)
                                                .count()
                                >= body.size());
    }

    /** Whether some of it is plainly not words to play. A single line must be a word and a whole explanation. */
    boolean isEvident() {
        if (hasHeader() || body.size() == 1) {
            return hasHeader() || (width == 2 && holdsWords(0) && Cells.countWords(cell(body.get(0), 1)) > 2);
        }
        int ofWords = columns(this::holdsWords).size();
        return ofWords > 0
                && (!columns(this::holdsProse).isEmpty()
                        || (ofWords == 1 && !columns(this::holdsNumbers).isEmpty()));
    }

    /** Two or three full columns may be a grid of words, or words and their translations. */
    boolean couldBeOne() {
        int cells = body.isEmpty() ? 0 : filled(body.get(0)).size();
        return body.size() > 1
                && cells > 1
                && cells <= 3
                && body.stream().allMatch(row -> filled(row).size() == cells);
    }

    private List<Integer> named(Predicate<String> test) {
        return columns(index -> test.test(cell(header, index)));
    }

    /** The columns that may hold the words, the likeliest first. */
    private List<Integer> wordColumns() {
        List<Integer> named = named(cell -> Headings.namesWords(cell) || cell.equalsIgnoreCase("front"));
        return named.isEmpty()
                ? columns(index -> holdsWords(index) && !Headings.namesExplanations(cell(header, index)))
                : named;
    }

    int wordColumn() {
        return wordColumns().stream().findFirst().orElse(0);
    }

    /** By its header, or its number from 1. */
    private int chosen(String column) {
        List<Integer> named = named(cell -> cell.equalsIgnoreCase(column));
        if (named.isEmpty() && !Range.isDigits(column)) {
            throw Problem.usage(
                    "no column has the header " + Text.quoted(column) + "; give its number, from 1 to " + width);
        }
        return named.isEmpty() ? new Range(1, width).parseInt("the column", column) - 1 : named.get(0);
    }

    private OptionalInt explanationColumn(int words) {
        return Stream.of(
                        named(Headings::namesExplanations),
                        columns(this::holdsProse),
                        columns(index -> index > words && holdsWords(index)),
                        columns(this::holdsWords))
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .filter(index -> index != words)
                .findFirst();
    }

    /** Reads a whole text that starts as this does. */
    Layout of(String text, Optional<String> column) {
        int words = column.map(this::chosen).orElseGet(this::wordColumn);
        OptionalInt explanations = explanationColumn(words);
        int narrowest = hasHeader()
                ? header.size()
                : body.stream()
                        .mapToInt(List::size)
                        .filter(size -> size > 1)
                        .min()
                        .orElse(width);
        boolean doubtful = column.isEmpty() && wordColumns().size() != 1;
        String remark = "Took column " + (words + 1) + " of a table" + (hasHeader() ? ", without its header" : "")
                + (doubtful ? "; if the words are in another, choose it with --column." : ".");
        return new Layout(
                action -> {
                    RowReader rows = new RowReader(text, separator);
                    IntStream.range(0, titles + (hasHeader() ? 1 : 0)).forEach(skipped -> rows.next());
                    for (List<String> row = rows.next(); !row.isEmpty(); row = rows.next()) {
                        action.accept(
                                Cells.unquoted(Cells.unnumbered(cell(row, words))),
                                explanations.isPresent() ? explanation(row, explanations.getAsInt(), narrowest) : "");
                    }
                },
                titles > 0 ? List.of(Layout.TITLE_SKIPPED, remark) : List.of(remark));
    }

    /** One in the last column keeps the separators that someone left unquoted. */
    private String explanation(List<String> row, int index, int columns) {
        return index == columns - 1 && row.size() > columns
                ? Cells.withoutMarkup(String.join(
                        separator.length() == 1 ? separator + " " : separator, filled(row.subList(index, row.size()))))
                : cell(row, index);
    }
}
