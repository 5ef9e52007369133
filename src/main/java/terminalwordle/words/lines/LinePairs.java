package terminalwordle.words.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import terminalwordle.base.Text;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.FirstLines;
import terminalwordle.words.cells.LanguageMarks;

/** Reads a deck that has each entry on one line, and its meaning on the next. */
public final class LinePairs {
    /** A habit must show on this many lines, and this many times as often as on the lines between them. */
    private static final int TELLING = 4;

    /** A block may have a third line, with an example or a note. */
    private static final int LINES_WITH_A_NOTE = 3;

    private LinePairs() {}

    /** Tells whether blank lines part a text mostly into blocks of two lines, whose first has no separator of its own. */
    public static boolean areBlocks(String text) {
        List<List<String>> blocks = blocksOf(FirstLines.startOf(text));
        List<String> firsts = blocks.stream()
                .filter(block -> block.size() == 2)
                .map(block -> block.get(0))
                .toList();
        int lines = blocks.stream().mapToInt(List::size).sum();
        return firsts.size() > 1
                && 2 * firsts.size() > lines - firsts.size()
                && new FirstLines(String.join("\n", firsts))
                        .commonestSeparators()
                        .isEmpty();
    }

    /** Tells whether every other line differs from those between by its accents, its articles, its capital or its length. */
    public static boolean alternate(String text) {
        List<List<String>> pairs = rows(FirstLines.startOf(text))
                .filter(row -> row.size() > 1)
                .limit(FirstLines.MOST_ROWS)
                .toList();
        if (pairs.size() < TELLING) {
            return false;
        }
        List<Predicate<String>> habits = List.of(
                LanguageMarks.foreign(),
                line -> LanguageMarks.startsWithArticle(line) && !LanguageMarks.startsWithForeignArticle(line),
                line -> Character.isUpperCase(line.charAt(0)),
                line -> Cells.countWords(line) > 2);
        for (Predicate<String> habit : habits) {
            long first = pairs.stream().filter(pair -> habit.test(pair.get(0))).count();
            long second = pairs.stream().filter(pair -> habit.test(pair.get(1))).count();
            if (Math.max(first, second) >= TELLING * Math.max(1, Math.min(first, second))) {
                return true;
            }
        }
        return false;
    }

    /** Pairs the lines of each block, unless most blocks have three. A line that is left over is a row of one cell. */
    public static Stream<List<String>> rows(String text) {
        List<List<String>> blocks = blocksOf(text);
        // A blank line after every line parts nothing.
        if (blocks.stream().allMatch(block -> block.size() == 1)) {
            return paired(blocks.stream().flatMap(List::stream).toList()).stream();
        }
        long ofThree = blocks.stream()
                .filter(block -> block.size() == LINES_WITH_A_NOTE)
                .count();
        if (ofThree >= TELLING && 2 * ofThree > blocks.size()) {
            return blocks.stream().flatMap(block -> belowItsTitles(block).stream());
        }
        return blocks.stream().flatMap(block -> paired(block).stream());
    }

    /** The last three lines of a block are its row, and any above them are titles. */
    private static List<List<String>> belowItsTitles(List<String> block) {
        int titles = Math.max(0, block.size() - LINES_WITH_A_NOTE);
        List<List<String>> rows = new ArrayList<>();
        block.subList(0, titles).forEach(title -> rows.add(List.of(title)));
        rows.add(block.subList(titles, block.size()));
        return rows;
    }

    /** Of an odd number of lines the first is a title, unless it has an article. */
    private static List<List<String>> paired(List<String> lines) {
        List<List<String>> rows = new ArrayList<>();
        int start = 0;
        if (lines.size() % 2 == 1 && !LanguageMarks.startsWithArticle(lines.get(0))) {
            rows.add(lines.subList(0, 1));
            start = 1;
        }
        for (int index = start; index < lines.size(); index += 2) {
            rows.add(lines.subList(index, Math.min(index + 2, lines.size())));
        }
        return rows;
    }

    private static List<List<String>> blocksOf(String text) {
        return blocksOf(text, Cells::isBlankOrRule);
    }

    /** Lists the runs of lines between those that end a block, without any comments. */
    static List<List<String>> blocksOf(String text, Predicate<String> endsABlock) {
        List<List<String>> blocks = new ArrayList<>();
        blocks.add(new ArrayList<>());
        text.lines().map(Text::strip).filter(line -> !line.startsWith("#")).forEach(line -> {
            if (endsABlock.test(line)) {
                blocks.add(new ArrayList<>());
            } else {
                blocks.get(blocks.size() - 1).add(line);
            }
        });
        blocks.removeIf(List::isEmpty);
        return blocks;
    }
}
