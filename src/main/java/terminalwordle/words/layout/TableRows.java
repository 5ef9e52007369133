package terminalwordle.words.layout;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import terminalwordle.base.Text;
import terminalwordle.words.anki.ReverseCards;
import terminalwordle.words.anki.Subdecks;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.FileFormat;
import terminalwordle.words.cells.FirstLines;
import terminalwordle.words.cells.LanguageMarks;
import terminalwordle.words.cells.Separator;
import terminalwordle.words.lines.OtherSeparator;
import terminalwordle.words.text.Cloze;

/**
 * The rows of a table, as its file has them.
 *
 * @param first the rows by which the table is judged
 * @param all reads every row afresh, because a file may have millions
 * @param joint goes between the parts of a clue that was cut because nobody quoted it, where that can happen
 */
record TableRows(
        FileFormat format, List<List<String>> first, Supplier<Stream<List<String>>> all, Optional<String> joint) {
    /** A cloze that hides its whole cell leaves no sentence, so it is just an entry. */
    private static final String ONLY_A_GAP = "_+(?: \\(.*\\))?";

    static TableRows of(FileFormat format, Separator separator, EntryKind kind) {
        boolean byHand = format.kind() == FileFormat.Kind.PLAIN;
        Function<String, Stream<List<String>>> cut =
                byHand && kind == EntryKind.WORDS ? separator::rowsOfWords : separator::rows;
        int judged = FirstLines.MOST_ROWS + format.headerRow().orElse(0);
        List<List<String>> first =
                cut.apply(FirstLines.startOf(format.text())).limit(judged).toList();
        TableRows rows = new TableRows(
                format, first, () -> cut.apply(format.text()), separator.joint().filter(joint -> byHand));
        return byHand && kind == EntryKind.CARDS ? rows.withOtherSeparators() : rows;
    }

    /** Among rows of two cells, a line may have another usual separator. One above them all is a title. */
    private TableRows withOtherSeparators() {
        if (!areMostlyPairs()) {
            return this;
        }
        long titles = first.stream().takeWhile(row -> row.size() == 1).count();
        List<List<String>> start = cutBelow(titles, first.stream()).toList();
        return new TableRows(format, start, () -> cutBelow(titles, all.get()), joint);
    }

    private Stream<List<String>> cutBelow(long titles, Stream<List<String>> rows) {
        return Stream.concat(first.stream().limit(titles), rows.skip(titles).map(OtherSeparator::cut));
    }

    /** Takes rows that each spread over several lines. */
    static TableRows ofLines(FileFormat format, Function<String, Stream<List<String>>> cut) {
        List<List<String>> first = cut.apply(FirstLines.startOf(format.text()))
                .limit(FirstLines.MOST_ROWS)
                .toList();
        return new TableRows(format, first, () -> cut.apply(format.text()), Optional.empty());
    }

    List<String> textOf(List<String> row) {
        return row.stream().map(format::textOf).toList();
    }

    String quotable(List<String> row) {
        return String.join(", ", Cells.filled(textOf(row)));
    }

    /** An article from a column of its own follows the entry as a note, which is shown with the verdict. */
    String entry(List<String> row, int column, OptionalInt articles) {
        String entry = Cells.bare(format.textOf(Cells.at(row, column)));
        if (articles.isEmpty() || entry.isEmpty() || LanguageMarks.startsWithForeignArticle(entry)) {
            return entry;
        }
        String article = format.textOf(Cells.at(row, articles.getAsInt()));
        return LanguageMarks.isArticle(article) ? entry + " (" + article + ")" : entry;
    }

    boolean arePairsBetweenCommas() {
        return joint.equals(Optional.of(", ")) && areMostlyPairs();
    }

    private boolean areMostlyPairs() {
        return 2 * first.stream().filter(row -> row.size() == 2).count() > first.size();
    }

    /** Tells whether {@link #clue} would take in further cells of a row. */
    boolean hasCellsBeyond(List<String> row, int lastColumn) {
        return joint.isPresent()
                && row.size() > lastColumn + 1
                && !Cells.filled(row.subList(lastColumn + 1, row.size())).isEmpty();
    }

    /** A clue in the last column keeps the separators that someone left unquoted. */
    String clue(List<String> row, int column, int lastColumn) {
        if (column != lastColumn || column >= row.size() || joint.isEmpty()) {
            String clue = format.textOf(Cells.at(row, column));
            // People line up their equals signs with tabs.
            return clue.startsWith("= ") ? Text.strip(clue.substring(1)) : clue;
        }
        return String.join(joint.get(), Cells.filled(textOf(row.subList(column, row.size()))));
    }

    /** A cloze that hides its whole cell may have a hint, which then leads the clue. */
    String withAnyHint(String clue, List<String> row, int entryColumn) {
        String hint = format.textOf(Cloze.hintOfAWholeCell(Cells.at(row, entryColumn)));
        if (hint.isEmpty() || clue.contains(hint)) {
            return clue;
        }
        return clue.isEmpty() ? hint : hint + "; " + clue;
    }

    /** Returns a test for the rows, taken in their order, that are only an earlier card turned round. */
    Predicate<List<String>> reverseCards(ColumnChoice choice, EntryKind kind) {
        if (!mayHaveReverseCards(choice, kind)) {
            return row -> false;
        }
        ReverseCards reverses = new ReverseCards();
        int clue = choice.clue().getAsInt();
        return row -> reverses.turnsAnEarlierCard(
                format.textOf(Cells.at(row, choice.entry())), format.textOf(Cells.at(row, clue)));
    }

    boolean hasReverseCards(ColumnChoice choice, EntryKind kind) {
        return mayHaveReverseCards(choice, kind) && all.get().anyMatch(reverseCards(choice, kind));
    }

    private boolean mayHaveReverseCards(ColumnChoice choice, EntryKind kind) {
        return kind == EntryKind.CARDS && choice.clue().isPresent() && format.showsCards();
    }

    String deckOf(List<String> row) {
        return cellIfAny(row, format.groups().deck());
    }

    String noteTypeOf(List<String> row) {
        return cellIfAny(row, format.groups().noteType());
    }

    private static String cellIfAny(List<String> row, OptionalInt column) {
        if (column.isEmpty()) {
            return "";
        }
        return Cells.at(row, column.getAsInt());
    }

    /** Names the decks of an export that have their two sides in each other's columns. */
    Set<String> decksTurnedRound(ColumnChoice choice, Wish wish) {
        if (format.groups().deck().isEmpty() || choice.clue().isEmpty() || wish.kind() != EntryKind.CARDS) {
            return Set.of();
        }
        Stream<Subdecks.Row> sides = all.get()
                .map(row -> new Subdecks.Row(
                        deckOf(row),
                        Cells.at(row, choice.entry()),
                        Cells.at(row, choice.clue().getAsInt())));
        Predicate<String> marks =
                wish.namedLanguage().flatMap(LanguageMarks::of).orElseGet(LanguageMarks::foreign);
        return Subdecks.turnedRound(sides, marks);
    }

    /** Gives the cards of a cloze in some column. An exported card has its whole sentence in the next one. */
    List<Cloze> clozesIn(List<String> row, int column, EntryKind kind) {
        if (kind != EntryKind.CARDS) {
            return List.of();
        }
        List<String> sides = List.of(Cells.at(row, column), Cloze.filledIn(Cells.cutShort(Cells.at(row, column + 1))));
        return clozesOf(sides, format.html());
    }

    static List<Cloze> clozesOf(List<String> cells, boolean html) {
        List<Cloze> clozes = Cloze.cardsOf(cells, html);
        if (clozes.isEmpty()) {
            return clozes;
        }
        return clozes.stream()
                .filter(cloze -> !cloze.clue().matches(ONLY_A_GAP))
                .toList();
    }
}
