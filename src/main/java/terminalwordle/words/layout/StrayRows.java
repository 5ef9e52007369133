package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.FileFormat;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.LanguageMarks;
import terminalwordle.words.text.Sides;

/** Knows the rows within a table that are no cards: prose, remarks, the titles of its parts, and its header over again. */
final class StrayRows {
    private static final String TWO_SENTENCES = "(?=.*[.?!] \\p{Lu}).*[.?!]";

    private final TableRows rows;
    private final FileFormat format;
    private final List<String> header;
    private final boolean mayHaveProse;
    private final boolean mayHaveTitles;
    private final boolean mayHaveRemarks;
    private final boolean capitalsStandOut;
    private final boolean mayHaveCutSentences;
    private final boolean amongSentences;

    StrayRows(TableRows rows, List<String> header, EntryKind kind) {
        this.rows = rows;
        format = rows.format();
        // The numbers of puzzles depend on every word that a game takes.
        this.header = kind == EntryKind.CARDS && format.names().isEmpty() ? header : List.of();
        mayHaveProse = switch (format.kind()) {
            case MARKDOWN -> true;
            case EXPORT -> false;
            case PLAIN -> kind != EntryKind.WORDS && rows.first().stream().anyMatch(row -> row.size() > 1);
        };
        List<String> starts = rows.first().stream()
                .map(Cells::filled)
                .filter(cells -> cells.size() > 1)
                .map(cells -> Cells.bare(format.textOf(cells.get(0))))
                .toList();
        mayHaveTitles = mayHaveProse
                && kind == EntryKind.CARDS
                && 2 * starts.size() > rows.first().size();
        // Where most rows are in brackets, that is how the file writes its cards.
        mayHaveRemarks = mayHaveProse
                && kind == EntryKind.CARDS
                && 2 * rows.first().stream().filter(StrayRows::isInBrackets).count()
                        < rows.first().size();
        capitalsStandOut =
                2 * starts.stream().filter(StrayRows::startsWithACapital).count() < starts.size();
        mayHaveCutSentences = mayHaveTitles && capitalsStandOut && rows.arePairsBetweenCommas();
        amongSentences = mayHaveCutSentences
                && rows.first().stream().anyMatch(row -> row.size() == 1 && hasTwoSentences(row.get(0)));
    }

    boolean include(List<String> row) {
        return isRemark(row) || isProse(row) || isTitle(row) || repeatsTheHeader(row);
    }

    /** Collects what stands above the table's body, and the stray or wide rows within it. A cloze is neither. */
    OddLines oddLines(TableTop top, Predicate<List<String>> isNoCloze, Predicate<List<String>> isWide) {
        List<String> above =
                rows.first().stream().limit(top.height()).map(rows::quotable).toList();
        List<String> titles = new ArrayList<>(above.stream().limit(top.titles()).toList());
        Optional<String> skippedHeader =
                above.stream().skip(top.titles()).reduce((upper, lower) -> upper + ", " + lower);
        OddLines odd = new OddLines(titles, skippedHeader, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        if (mayHaveProse) {
            rows.all()
                    .get()
                    .skip(top.height())
                    .filter(row -> include(row) || isWide.test(row))
                    .filter(row -> !repeatsTheHeader(row))
                    .filter(isNoCloze)
                    .forEach(row -> heapFor(row, odd).add(rows.quotable(row)));
        }
        return odd;
    }

    private List<String> heapFor(List<String> row, OddLines odd) {
        if (isRemark(row)) {
            return odd.notes();
        }
        if (isTitle(row)) {
            return odd.titles();
        }
        return isProse(row) ? odd.prose() : odd.wide();
    }

    private boolean isRemark(List<String> row) {
        return mayHaveRemarks && isInBrackets(row);
    }

    private static boolean isInBrackets(List<String> row) {
        boolean opens = row.get(0).startsWith("(") || row.get(0).startsWith("[");
        return opens && Cells.isRemark(String.join(" ", Cells.filled(row)));
    }

    /** A line without the separator is a card without a clue if it looks like one, and otherwise prose. */
    private boolean isProse(List<String> row) {
        if (!mayHaveProse) {
            return false;
        }
        if (row.size() > 1) {
            return isCutWithinASentence(row);
        }
        String line = row.get(0);
        boolean likeACard = !Headings.isTitle(line) && (Cells.isWord(line) || LanguageMarks.startsWithArticle(line));
        return format.kind() == FileFormat.Kind.MARKDOWN || !likeACard || line.endsWith(".");
    }

    /** In {@code Oui, je viens. Ja, ik kom.} no comma is the separator, though it is on the lines around. */
    private boolean isCutWithinASentence(List<String> row) {
        if (!mayHaveCutSentences || !startsWithACapital(row.get(0)) || startsWithACapital(row.get(1))) {
            return false;
        }
        boolean likely = amongSentences || Sides.startsWithAnOpener(row.get(0));
        return likely && hasTwoSentences(String.join(", ", row));
    }

    private static boolean hasTwoSentences(String line) {
        return Cells.cutShort(line).matches(TWO_SENTENCES);
    }

    /** Among cards with clues, a first cell that is alone in its row is a title if it stands out. */
    private boolean isTitle(List<String> row) {
        if (!mayHaveTitles || !Cells.at(row, 1).isEmpty() || Cells.filled(row).size() > 1 || isProse(row)) {
            return false;
        }
        String text = Cells.bare(format.textOf(row.get(0)));
        boolean byItsCapital = capitalsStandOut && startsWithACapital(text);
        return byItsCapital || text.endsWith(":") || Headings.isTitle(text);
    }

    private static boolean startsWithACapital(String text) {
        return !text.isEmpty() && Character.isUpperCase(text.charAt(0));
    }

    private boolean repeatsTheHeader(List<String> row) {
        for (int column = 0; column < header.size(); column++) {
            if (!header.get(column).equalsIgnoreCase(Cells.at(row, column))) {
                return false;
            }
        }
        return !header.isEmpty();
    }
}
