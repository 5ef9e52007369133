package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import terminalwordle.base.Lists;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.FileFormat;
import terminalwordle.words.cells.FirstLines;
import terminalwordle.words.cells.HeadingRole;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.LanguageNames;
import terminalwordle.words.direction.SideBySide;
import terminalwordle.words.markdown.Paradigms;

/** A file seen as a table: its titles, its header and its columns. It is judged by its first rows. */
final class Table {
    /** In a table of a single row, an explanation must have at least this many words. */
    private static final int WORDS_OF_A_WHOLE_EXPLANATION = 3;

    /** After a German noun and a comma, this is its plural and no clue. */
    private static final String PLURAL = "(?:[-–¨\"]|die\\s).*";

    private final TableRows rows;
    private final Wish wish;
    private final TableTop top;
    private final List<String> firstRow;
    private final List<String> header;
    private final StrayRows strays;
    private final List<List<String>> body;
    private final List<TableColumn> columns;

    Table(TableRows rows, Wish wish) {
        this.rows = rows;
        this.wish = wish;
        List<List<String>> sample = rows.first().stream().map(rows::textOf).toList();
        top = TableTop.of(sample, rows.format(), wish);
        firstRow = sample.stream().skip(top.titles()).findFirst().orElse(List.of());
        header = top.hasHeader() && rows.format().names().isEmpty()
                ? firstRow
                : rows.format().names();
        strays = new StrayRows(rows, header, wish.kind());
        body = sample.stream()
                .skip(top.height())
                .filter(row -> !strays.include(row))
                .toList();
        int width =
                Math.max(header.size(), body.stream().mapToInt(List::size).max().orElse(1));
        columns = IntStream.range(0, width)
                .mapToObj(index -> TableColumn.of(index, Cells.at(header, index), body))
                .toList();
    }

    /** Makes the table of cells that are parted already, under names that came with them. */
    static Table withHeader(List<String> names, List<List<String>> cells, Wish wish) {
        List<List<String>> first = cells.stream().limit(FirstLines.MOST_ROWS).toList();
        return new Table(new TableRows(FileFormat.ofCellsNamed(names), first, cells::stream, Optional.empty()), wish);
    }

    /** Returns the same rows, read by a wish that may have the player's columns or choice. */
    Table by(Wish other) {
        boolean alike = other.choice().isEmpty() && other.namesAColumn() == wish.namesAColumn();
        return alike ? this : new Table(rows, other);
    }

    boolean hasHeader() {
        return !header.isEmpty();
    }

    boolean surelyHasHeader() {
        return hasHeader() && !top.isAGuess();
    }

    boolean namesASide() {
        return columns.stream().anyMatch(column -> column.isNamed() || Headings.mentionsMeanings(column.heading()));
    }

    boolean isAParadigm() {
        return Paradigms.isOne(header, columns.get(0).cells());
    }

    List<String> lines() {
        return rows.all().get().map(rows::quotable).toList();
    }

    ColumnChoice guess() {
        return layout().table().orElseThrow().choice();
    }

    /** Finds the column that has the same heading as some column of another table. */
    OptionalInt columnHeadedLike(Table other, int column) {
        String heading = Cells.at(other.header, column);
        return IntStream.range(0, header.size())
                .filter(index -> !heading.isEmpty() && header.get(index).equalsIgnoreCase(heading))
                .findFirst();
    }

    /** Tells whether there is nothing but cards here, since a program wrote the file or its first row names languages. */
    boolean isSurelyADeck() {
        return rows.format().kind() == FileFormat.Kind.EXPORT || LanguageNames.namesTwo(firstRow);
    }

    /** Tells a table from a grid of single words, because some of it is plainly not words to play. */
    boolean isMoreThanWords() {
        if (hasHeader() || isSurelyADeck()) {
            return true;
        }
        if (body.size() == 1) {
            return isWordAndExplanation();
        }
        long ofWords = columns.stream().filter(TableColumn::holdsWords).count();
        boolean hasProse = columns.stream().anyMatch(TableColumn::holdsProse);
        boolean hasNumbers = columns.stream().anyMatch(TableColumn::holdsNumbers);
        return (ofWords > 0 && hasProse) || (ofWords == 1 && hasNumbers);
    }

    private boolean isWordAndExplanation() {
        return columns.size() == 2
                && columns.get(0).holdsWords()
                && Cells.countWords(Cells.at(body.get(0), 1)) >= WORDS_OF_A_WHOLE_EXPLANATION;
    }

    /** Tells a table of cards from a single line, and from a grid with three or more different words to a row. */
    boolean looksLikeCards() {
        if (rows.first().size() < 2) {
            return wish.kind() == EntryKind.CARDS && body.size() == 1 && isWordAndExplanation();
        }
        long wideRows =
                body.stream().filter(row -> Cells.filled(row).size() > 2).count();
        boolean hasLabels =
                columns.stream().anyMatch(column -> column.cells().size() == body.size() && column.hasFewValues());
        return hasLabels || 2 * wideRows < body.size() || !body.stream().allMatch(Cells::areWords);
    }

    boolean listsPlurals() {
        return 2 * body.stream().filter(row -> Cells.at(row, 1).matches(PLURAL)).count() > body.size();
    }

    /** Two or three full columns may be a grid of words, or words and their translations. */
    boolean mayBeTranslations() {
        Set<Integer> widths = body.stream().map(row -> Cells.filled(row).size()).collect(Collectors.toSet());
        return body.size() > 1 && (widths.equals(Set.of(2)) || widths.equals(Set.of(3)));
    }

    /** Chooses the column of single words: by its heading if one says, and otherwise by its cells. */
    CardColumns.Pick wordColumn() {
        List<TableColumn> found = columns.stream()
                .filter(column -> column.isHeaded(HeadingRole.Part.ENTRY))
                .toList();
        if (found.isEmpty()) {
            found = columns.stream()
                    .filter(column -> column.holdsWords() && !column.isHeaded(HeadingRole.Part.CLUE))
                    .toList();
        }
        return new CardColumns.Pick(found.isEmpty() ? 0 : found.get(0).index(), found.size() != 1);
    }

    Layout layout() {
        if (wish.choice().isPresent()) {
            return layout(wish.choice().get(), List.of(), false);
        }
        CardColumns sides = new CardColumns(columnsOfCards(), columnsOfClozes(), wish);
        Optional<CardColumns.Pick> givenClue = wish.clue().map(this::given);
        CardColumns.Pick entry = wish.column().map(this::given).orElseGet(() -> entry(sides, indexOf(givenClue)));
        Optional<CardColumns.Pick> clue = Optional.empty();
        if (wish.kind() != EntryKind.WORDS) {
            clue = givenClue.or(() -> sides.clue(entry.index(), body));
        }
        if (indexOf(clue).equals(OptionalInt.of(entry.index()))) {
            throw Problem.usage(LayoutSays.CLUE_IS_THE_ENTRY.with(As.count(entry.index() + 1L)));
        }
        boolean open = wish.kind() == EntryKind.CARDS && !wish.namesAColumn();
        boolean clueInDoubt = clue.filter(CardColumns.Pick::inDoubt).isPresent()
                || (open && sides.mayMissTheClues(entry.index(), indexOf(clue)));
        boolean entryInDoubt = entry.inDoubt() || (open && losesManyRows(entry.index()));
        ColumnChoice choice = new ColumnChoice(entry.index(), indexOf(clue), !top.hasHeader());
        return layout(choice, advice(entryInDoubt, clueInDoubt), entryInDoubt || clueInDoubt || top.isAGuess());
    }

    private boolean losesManyRows(int entry) {
        int all = rows.first().size() - top.height();
        int kept = columns.get(entry).cells().size();
        return TableReading.losesMany(all - kept, all);
    }

    private CardColumns.Pick entry(CardColumns sides, OptionalInt clue) {
        if (wish.kind() == EntryKind.WORDS && !isSurelyADeck()) {
            return wordColumn();
        }
        return sides.entry(clue);
    }

    private static OptionalInt indexOf(Optional<CardColumns.Pick> pick) {
        return pick.stream().mapToInt(CardColumns.Pick::index).findFirst();
    }

    private List<TableColumn> columnsOfCards() {
        return columns.stream()
                .filter(column -> !rows.format().notTheCard().contains(column.index()))
                .toList();
    }

    private Set<Integer> columnsOfClozes() {
        Set<Integer> found = new HashSet<>();
        for (TableColumn column : columns) {
            long clozes = rows.first().stream()
                    .filter(row ->
                            !rows.clozesIn(row, column.index(), wish.kind()).isEmpty())
                    .count();
            if (2 * clozes > body.size()) {
                found.add(column.index());
            }
        }
        return found;
    }

    /** Finds the column that a player named by its header, or by its number from 1. */
    private CardColumns.Pick given(String choice) {
        for (TableColumn column : columns) {
            if (column.heading().equalsIgnoreCase(choice)) {
                return new CardColumns.Pick(column.index(), false);
            }
        }
        if (!Range.isDigits(choice)) {
            throw Problem.usage(LayoutSays.NO_SUCH_HEADER.with(As.quoted(choice), As.count(columns.size())));
        }
        return new CardColumns.Pick(new Range(1, columns.size()).parseInt(LayoutSays.THE_COLUMN, choice) - 1, false);
    }

    /** Says how to get each of the other readings. */
    private List<Message> advice(boolean entryInDoubt, boolean clueInDoubt) {
        List<Message> advice = new ArrayList<>();
        boolean eitherLanguage = LanguageNames.namesTwo(header)
                && wish.language().isEmpty()
                && wish.column().isEmpty();
        if (entryInDoubt || eitherLanguage) {
            advice.add(LayoutSays.WORDS_MAY_BE_ELSEWHERE);
        }
        if (clueInDoubt) {
            advice.add(LayoutSays.CLUES_MAY_BE_ELSEWHERE);
        }
        if (top.isAGuess()) {
            advice.add(top.hasHeader() ? LayoutSays.HEADER_MAY_BE_A_CARD : LayoutSays.CARD_MAY_BE_A_HEADER);
        }
        return advice;
    }

    private Layout layout(ColumnChoice choice, List<Message> advice, boolean inDoubt) {
        Message took = LayoutSays.TOOK_A_COLUMN.with(As.count(choice.entry() + 1L));
        if (columnsOfClozes().contains(choice.entry())) {
            took = LayoutSays.TOOK_CLOZES.with(As.count(choice.entry() + 1L));
        } else if (choice.clue().isPresent()) {
            took = LayoutSays.TOOK_A_COLUMN_AND_CLUES.with(
                    As.count(choice.entry() + 1L), As.count(choice.clue().getAsInt() + 1L));
        }
        List<Integer> repeats = repeatsOf(choice);
        int lastColumn = lastColumn(repeats);
        TableEntries.Frame frame = new TableEntries.Frame(
                top.height(), lastColumn, articlesBeside(choice), spareClue(choice, repeats), repeats, strays);
        TableEntries entries = new TableEntries(rows, frame, choice, wish);
        List<Message> remarks = Lists.joined(Lists.joined(List.of(took), advice), entries.remarks());
        TableReading reading = new TableReading(choice, countColumns(), inDoubt);
        return new Layout(
                entries,
                remarks,
                () -> oddLines(choice, lastColumn),
                Optional.of(reading),
                wish.kind() != EntryKind.WORDS);
    }

    private OddLines oddLines(ColumnChoice choice, int lastColumn) {
        boolean clueIsLast = wish.kind() == EntryKind.CARDS && choice.clue().equals(OptionalInt.of(lastColumn));
        return strays.oddLines(
                top,
                row -> rows.clozesIn(row, choice.entry(), wish.kind()).isEmpty(),
                row -> clueIsLast && rows.hasCellsBeyond(row, lastColumn));
    }

    /** Empty columns at the end, such as follows Markdown's last bar, are not counted, nor an export's tags and ids there. */
    int countColumns() {
        return columnsOfCards().stream()
                        .filter(column -> !column.cells().isEmpty())
                        .mapToInt(TableColumn::index)
                        .max()
                        .orElse(0)
                + 1;
    }

    /** A table may set several lists side by side. This says how far to the right each further one is. */
    private List<Integer> repeatsOf(ColumnChoice choice) {
        if (wish.kind() != EntryKind.CARDS || choice.clue().isEmpty()) {
            return List.of();
        }
        if (Cells.filled(header).isEmpty() && !wish.namesAColumn()) {
            return SideBySide.bySpelling(body, choice, wish::spellsOnly);
        }
        return SideBySide.byHeadings(header, choice);
    }

    /** There is none if the player names the clue's column, or if the further columns are lists of their own. */
    private OptionalInt spareClue(ColumnChoice choice, List<Integer> repeats) {
        if (wish.kind() != EntryKind.CARDS
                || choice.clue().isEmpty()
                || wish.clue().isPresent()
                || !repeats.isEmpty()) {
            return OptionalInt.empty();
        }
        return new CardColumns(columnsOfCards(), Set.of(), wish).spareClue(choice, body);
    }

    /** Finds a column of articles that is neither side of the cards. */
    private OptionalInt articlesBeside(ColumnChoice choice) {
        if (wish.kind() != EntryKind.CARDS || choice.clue().isEmpty()) {
            return OptionalInt.empty();
        }
        return columns.stream()
                .filter(TableColumn::holdsArticles)
                .mapToInt(TableColumn::index)
                .filter(index ->
                        index != choice.entry() && index != choice.clue().getAsInt())
                .findFirst();
    }

    /** A row with more cells than the header, or than the narrowest row of several cells, has stray separators. */
    private int lastColumn(List<Integer> repeats) {
        if (hasHeader()) {
            return header.size() - 1;
        }
        if (!repeats.isEmpty()) {
            return columns.size() - 1;
        }
        return body.stream().mapToInt(List::size).filter(size -> size > 1).min().orElse(columns.size()) - 1;
    }
}
