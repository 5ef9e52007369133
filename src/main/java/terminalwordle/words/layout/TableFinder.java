package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import terminalwordle.messages.Message;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.FileFormat;
import terminalwordle.words.cells.FirstLines;
import terminalwordle.words.cells.Separator;
import terminalwordle.words.lines.DividedCards;
import terminalwordle.words.lines.LinePairs;
import terminalwordle.words.lines.Outline;

/** Decides whether a file is a table or a list, and with which separator. The manual states these rules in full. */
final class TableFinder {
    private final FileFormat format;
    private final FirstLines lines;
    private final Wish wish;

    private TableFinder(FileFormat format, Wish wish) {
        this.format = format;
        this.wish = wish;
        lines = new FirstLines(format.text());
    }

    static Layout layout(FileFormat format, Wish wish) {
        if (format.kind() != FileFormat.Kind.PLAIN) {
            return new Table(TableRows.of(format, format.separator().orElseThrow(), wish.kind()), wish).layout();
        }
        TableFinder finder = new TableFinder(format, wish);
        if (wish.kind() == EntryKind.WORDS) {
            return finder.ofWords();
        }
        if (wish.kind() == EntryKind.CARDS && format.separator().isEmpty() && finder.lines.areCardsOnOneLine()) {
            return new TableFinder(FileFormat.plain(cardOnEachLine(format.text()), Optional.empty()), wish).ofCards();
        }
        return finder.ofCards();
    }

    private static String cardOnEachLine(String text) {
        Pattern quotedOrSemicolon = Pattern.compile("(\"[^\"]*+\")|;");
        String line = text.lines()
                .filter(part -> !part.isBlank() && !part.startsWith("#"))
                .collect(Collectors.joining("<br>"));
        return quotedOrSemicolon.matcher(line).replaceAll(found -> found.group().equals(";") ? "\n" : "$1");
    }

    /** For single words, bare columns are a grid. Of several tables, one with a header wins, and then the leftmost words. */
    private Layout ofWords() {
        List<Table> tables = new ArrayList<>();
        for (Separator separator : format.separator().map(List::of).orElse(Separator.USUAL)) {
            if (lines.anyHas(separator)) {
                Table table = table(separator);
                if (table.hasHeader() || lines.halfHave(separator)) {
                    tables.add(table);
                }
            }
        }
        tables.sort(Comparator.comparing((Table table) -> !table.hasHeader())
                .thenComparing(table -> !table.isMoreThanWords())
                .thenComparingInt(table -> table.wordColumn().index()));
        if (!tables.isEmpty() && (wish.namesAColumn() || tables.get(0).isMoreThanWords())) {
            return tables.get(0).by(wish).layout();
        }
        if (wish.namesAColumn()) {
            return betweenSpaces();
        }
        boolean doubtful = tables.stream().anyMatch(Table::mayBeTranslations);
        return PlainList.layout(format.text(), wish, doubtful ? List.of(LayoutSays.EVERY_COLUMN_TAKEN) : List.of());
    }

    /** Of the commonest separators, one that gives a header wins, and then the first that gives cards. */
    private Layout ofCards() {
        boolean open = wish.kind() == EntryKind.CARDS && format.separator().isEmpty();
        if (open) {
            Optional<Layout> ofSeveralLines = ofCardsOnSeveralLines();
            if (ofSeveralLines.isPresent()) {
                return ofSeveralLines.get();
            }
        }
        List<Separator> separators = format.separator().map(List::of).orElseGet(lines::commonestSeparators);
        Optional<Table> found = Optional.empty();
        for (Separator separator : separators) {
            Table table = table(separator);
            if (table.hasHeader()) {
                return table.by(wish).layout();
            }
            if (found.isEmpty() && isDeck(table, separator)) {
                found = Optional.of(table);
            }
        }
        if (found.isPresent()) {
            return found.get().by(wish).layout();
        }
        if (open && separators.isEmpty()) {
            return ofCardsWithoutACommonSeparator();
        }
        if (spacesPartColumns()) {
            return betweenSpaces();
        }
        List<Message> doubts = doubtsAboutAList(separators);
        Layout list = PlainList.layout(format.text(), wish, doubts);
        if (open && !doubts.isEmpty()) {
            return list.offering(table(separators.get(0)).countColumns(), Optional.empty());
        }
        return list;
    }

    /** The lines and blank lines within quoted cells are their text, and make no outline or blocks. */
    private Optional<Layout> ofCardsOnSeveralLines() {
        if (lines.haveQuotedCells()) {
            return Optional.empty();
        }
        Optional<DividedCards> divided = DividedCards.of(format.text());
        if (divided.isPresent()) {
            return Optional.of(new Table(TableRows.ofLines(format, divided.get()::rows), wish).layout());
        }
        if (Outline.recognises(format.text())) {
            return Optional.of(new Table(TableRows.ofLines(format, Outline::rows), wish).layout());
        }
        if (LinePairs.areBlocks(format.text())) {
            return Optional.of(linePairs().by(wish).layout());
        }
        return Optional.empty();
    }

    /** Such a file may still have a header above an empty column, pairs among prose, or each meaning on a line of its own. */
    private Layout ofCardsWithoutACommonSeparator() {
        Optional<Table> table = Separator.USUAL.stream()
                .filter(lines::anyHas)
                .map(this::table)
                .filter(Table::surelyHasHeader)
                .findFirst()
                .or(() -> lines.separatorAmongProse().map(this::table))
                .or(() -> lines.separatorAtTheTop().map(this::table).filter(Table::looksLikeCards));
        if (table.isPresent()) {
            return table.get().by(wish).layout();
        }
        if (lines.areWordsWithNumbers()) {
            return betweenSpaces();
        }
        if (LinePairs.alternate(format.text())) {
            Table pairs = linePairs();
            return listOr(pairs, LayoutSays.CLUES_MAY_BE_ON_THE_NEXT_LINE, Optional.of(pairs.guess()));
        }
        // With --column, every space parts two columns.
        Optional<Separator> possible = lines.possibleSeparator()
                .filter(separator -> wish.column().isEmpty() || !separator.equals(Separator.BETWEEN_SIDES));
        if (possible.isPresent()) {
            return listOr(table(possible.get()), LayoutSays.CLUES_MAY_BE_ON_THE_LINE, Optional.empty());
        }
        boolean asItIsRead =
                wish.column().orElse("1").equals("1") && wish.clue().orElse("2").equals("2");
        if (!spacesPartColumns() || (asItIsRead && lines.anyHas(Separator.BEFORE_A_GLOSS))) {
            return PlainList.layout(format.text(), wish, List.of());
        }
        return betweenSpaces();
    }

    /** The file is a list, unless the player asks for the second column of the table that it may be. */
    private Layout listOr(Table table, Message offer, Optional<ColumnChoice> likelier) {
        if (wish.needsASecondColumn()) {
            return table.by(wish).layout();
        }
        if (wish.choice().isPresent() || wish.namesAColumn()) {
            return PlainList.layout(format.text(), wish, List.of());
        }
        int columns = Math.max(2, table.countColumns());
        return PlainList.layout(format.text(), wish, List.of(offer)).offering(columns, likelier);
    }

    private Table linePairs() {
        return new Table(TableRows.ofLines(format, LinePairs::rows), wish.withoutChoice());
    }

    /** A secret of Hangman may have a comma in it, and so may a noun with its plural. */
    private boolean isDeck(Table table, Separator separator) {
        if (wish.namesAColumn()
                || wish.needsASecondColumn()
                || format.separator().isPresent()) {
            return true;
        }
        if (wish.kind() == EntryKind.PHRASES && separator.isUsualInAPhrase()) {
            return table.isSurelyADeck() || (separator.isComma() && lines.areQuotedBetweenCommas());
        }
        if (separator.isComma() && table.listsPlurals()) {
            return false;
        }
        // Nobody makes up a separator for a mere grid of words.
        boolean madeUp = separator.sign().isEmpty() && !separator.cutsOnce();
        return madeUp || table.looksLikeCards();
    }

    /** For cards, the first column of a list is its whole lines. */
    private boolean spacesPartColumns() {
        if (wish.kind() != EntryKind.CARDS) {
            return wish.namesAColumn();
        }
        return (wish.namesAColumn() && wish.needsASecondColumn()) || lines.areWordsWithNumbers();
    }

    /** A lone {@code --clue} does not make columns of the words of a phrase. */
    private Layout betweenSpaces() {
        if (wish.kind() == EntryKind.CARDS && wish.column().isEmpty() && !lines.areWordsWithNumbers()) {
            wish.refuseASecondColumn();
        }
        return table(lines.halfHave(Separator.SPACE) ? Separator.SPACE : Separator.TAB)
                .by(wish)
                .layout();
    }

    private List<Message> doubtsAboutAList(List<Separator> separators) {
        if (separators.isEmpty() || lines.isSingle() || table(separators.get(0)).listsPlurals()) {
            return List.of();
        }
        return List.of(
                wish.kind() == EntryKind.PHRASES ? LayoutSays.EACH_LINE_IS_A_SECRET : LayoutSays.EVERY_COLUMN_TAKEN);
    }

    /** The answer to the question about a table must not change which table it is. */
    private Table table(Separator separator) {
        return new Table(TableRows.of(format, separator, wish.kind()), wish.withoutChoice());
    }
}
