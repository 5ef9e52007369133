package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.FileFormat;
import terminalwordle.words.cells.FirstLines;
import terminalwordle.words.cells.Separator;
import terminalwordle.words.lines.Outline;
import terminalwordle.words.markdown.Page;

/**
 * Reads a Markdown page as several tables, of which its pairs outside any table are the last. The player's columns are
 * those of the first, and the others follow it.
 */
final class MarkdownLayout {
    private MarkdownLayout() {}

    static Layout layout(Page page, Wish wish) {
        Wish open = wish.withoutChoice().withColumns(Optional.empty(), Optional.empty());
        List<Table> tables = new ArrayList<>();
        for (FileFormat format : page.tables()) {
            tables.add(new Table(TableRows.of(format, Separator.BAR, wish.kind()), open));
        }
        if (wish.kind() != EntryKind.CARDS) {
            return tables.isEmpty()
                    ? asAPlainFile(page, wish)
                    : joined(tables, wish, open).skipping(page.prose());
        }
        Page.Cards cards = page.cards();
        if (tables.isEmpty() && isInAnotherForm(page, cards)) {
            return asAPlainFile(page, wish);
        }
        List<String> skipped = new ArrayList<>(cards.skipped());
        if (!wish.namesAColumn()) {
            List<Table> ofGrammar = tablesOfGrammar(tables, cards);
            ofGrammar.forEach(table -> skipped.addAll(table.lines()));
            tables.removeAll(ofGrammar);
        }
        if (!cards.rows().isEmpty()) {
            tables.add(Table.withHeader(List.of("", ""), cards.rows(), open));
        }
        return joined(tables, wish, open).skipping(skipped);
    }

    /** A page may hold a bare list, or lines with any separator that a plain file may have. */
    private static boolean isInAnotherForm(Page page, Page.Cards cards) {
        if (cards.rows().isEmpty() || cards.unread() > 2 * cards.rows().size()) {
            return true;
        }
        String text = page.plain().text();
        return new FirstLines(text).areCells() || (page.hasOnlyParagraphs() && Outline.recognises(text));
    }

    private static Layout asAPlainFile(Page page, Wish wish) {
        Page.Plain plain = page.plain();
        return TableFinder.layout(FileFormat.plain(plain.text(), Optional.empty()), wish)
                .skipping(plain.skipped());
    }

    /** Finds the tables that show the forms of a word. A page that has nothing else keeps them. */
    private static List<Table> tablesOfGrammar(List<Table> tables, Page.Cards cards) {
        // Beside tables that name a language or a side, any wide one that names none is such a table.
        boolean someNameASide = tables.stream().anyMatch(Table::namesASide);
        List<Table> found = tables.stream()
                .filter(table -> table.isAParadigm() || (someNameASide && isWideAndUnnamed(table)))
                .toList();
        boolean nothingElse = found.size() == tables.size() && cards.rows().isEmpty();
        if (nothingElse) {
            return List.of();
        }
        return found;
    }

    private static boolean isWideAndUnnamed(Table table) {
        return !table.namesASide() && table.countColumns() > 2;
    }

    private static Layout joined(List<Table> tables, Wish wish, Wish open) {
        Table model = tables.get(0);
        Layout first = model.by(wish).layout();
        if (tables.size() == 1) {
            return first;
        }
        ColumnChoice choice = first.table().orElseThrow().choice();
        ColumnChoice usual = model.guess();
        List<Layout> later = new ArrayList<>();
        boolean inDoubt = false;
        for (Table table : tables.subList(1, tables.size())) {
            TableReading own = table.layout().table().orElseThrow();
            IntUnaryOperator counterpart = column ->
                    table.columnHeadedLike(model, column).orElseGet(() -> inTheSameRole(column, usual, own.choice()));
            int entry = counterpart.applyAsInt(choice.entry());
            OptionalInt clue = choice.clue().stream().map(counterpart).findFirst();
            if (clue.equals(OptionalInt.of(entry))) {
                entry = own.choice().entry();
                clue = own.choice().clue();
            }
            later.add(table.by(open.withChoice(
                            new ColumnChoice(entry, clue, own.choice().firstRowIsCard())))
                    .layout());
            inDoubt = inDoubt || own.inDoubt();
        }
        return first.followedBy(later, inDoubt && wish.choice().isEmpty() && !wish.namesAColumn());
    }

    /** Finds the column that is to a later table what some column is to the first. */
    private static int inTheSameRole(int column, ColumnChoice first, ColumnChoice later) {
        if (column == first.entry()) {
            return later.entry();
        }
        return first.clue().equals(OptionalInt.of(column)) ? later.clue().orElse(column) : column;
    }
}
