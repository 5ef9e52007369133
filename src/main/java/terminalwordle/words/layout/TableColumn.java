package terminalwordle.words.layout;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import terminalwordle.parsing.Range;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.HeadingRole;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.LanguageMarks;
import terminalwordle.words.cells.LanguageNames;
import terminalwordle.words.text.Clues;
import terminalwordle.words.text.Notes;

/**
 * One column of a table's first rows, and what can be told from it.
 *
 * @param index is counted from 0
 * @param heading is empty if there is none
 * @param cells the cells that are filled
 */
record TableColumn(int index, String heading, List<String> cells, int rows) {
    /** A column holds prose if its cells have more words than this on average. */
    private static final double PROSE_WORDS_PER_CELL = 1.5;

    private static final double A_QUARTER = 0.25;
    private static final double A_THIRD = 1.0 / 3;
    private static final double HALF = 0.5;
    private static final double NEARLY_ALL = 0.9;

    /** A column has a language's marks if this share of its cells has them, and several times the share of another's. */
    private static final double MARKED = 0.1;

    private static final int SEVERAL_TIMES = 3;
    private static final int MOST_WORDS_OF_AN_ENTRY = 5;

    /** With this many rows, a column that says the same in each is known to be no part of the cards. */
    private static final int ROWS_THAT_SHOW_A_CONSTANT = 3;

    /** An id has a digit and no space. Neither it nor a pronunciation, a link, a file's name, a deck's or a date with its time is text. */
    private static final Pattern CODE = Pattern.compile(
            "(?=\\S*\\d)\\S+|/[^/]+/|\\[[^\\]]+]|\\S*[ˈˌː]\\S*|https?://\\S+|\\S+\\.(?:png|jpe?g|gif|svg|wav|ogg)"
                    + "|[^:{]*[^:\\s]::[^:\\s].*|.{0,20}\\d{4}.{0,10}\\d:\\d\\d.{0,15}");

    static TableColumn of(int index, String heading, List<List<String>> rows) {
        List<String> cells = rows.stream().map(row -> Cells.at(row, index)).toList();
        return new TableColumn(index, heading, Cells.filled(cells), rows.size());
    }

    boolean isHeaded(HeadingRole.Part part) {
        return Headings.names(heading, part);
    }

    boolean isPlainlyTheClue() {
        return isHeaded(HeadingRole.Part.CLUE) && !Headings.namesAMereHint(heading);
    }

    /** Returns the code of the language that the heading names. */
    Optional<String> language() {
        return LanguageNames.codeOf(heading);
    }

    /** Tells whether the header says that this is a side of the cards. */
    boolean isNamed() {
        return isHeaded(HeadingRole.Part.ENTRY)
                || isHeaded(HeadingRole.Part.CLUE)
                || language().isPresent();
    }

    int values() {
        return new HashSet<>(cells).size();
    }

    /** A language, a topic or a part of speech has at most half as many values as there are rows. */
    boolean hasFewValues() {
        return 2 * values() <= rows;
    }

    boolean isNearlyEmpty() {
        return cells.size() < A_QUARTER * rows;
    }

    boolean holdsText() {
        boolean constant = cells.size() >= ROWS_THAT_SHOW_A_CONSTANT && values() == 1 && !isNamed();
        return !constant
                && most(cell ->
                        Cells.countWords(cell) > 0 && !CODE.matcher(cell).matches());
    }

    /** Most rows must have a single word, and not the same few again and again. */
    boolean holdsWords() {
        long differentWords = cells.stream()
                .filter(Cells::isWord)
                .map(Cells::unnumbered)
                .distinct()
                .count();
        return 2 * differentWords > rows;
    }

    boolean holdsArticles() {
        // A word that is no noun may have a dash for its article.
        return cells.stream().anyMatch(LanguageMarks::isArticle)
                && nearlyAll(cell -> LanguageMarks.isArticle(cell) || cell.matches("[-–—]"));
    }

    /** Many a word is pronounced in plain letters, so it is enough that a good part of the cells have phonetic ones. */
    boolean holdsPronunciations() {
        return share(cell -> cell.chars().anyMatch(letter -> Clues.PHONETIC.indexOf(letter) >= 0)) > A_THIRD;
    }

    boolean holdsProse() {
        return wordsPerCell() > PROSE_WORDS_PER_CELL;
    }

    boolean holdsNumbers() {
        return !cells.isEmpty() && cells.stream().allMatch(cell -> Cells.countWords(cell) == 0);
    }

    /** The counts of a frequency list fall from its first row to its last. */
    boolean holdsFallingCounts() {
        List<Double> counts =
                cells.stream().filter(Range::isDigits).map(Double::valueOf).toList();
        return counts.size() > 1
                && counts.equals(
                        counts.stream().sorted(Comparator.reverseOrder()).toList());
    }

    /** Tells whether the cells are wordier than those of another column by more than an article. */
    boolean explains(TableColumn other) {
        return wordsPerCell() >= other.wordsPerCell() + PROSE_WORDS_PER_CELL;
    }

    boolean isShortEnoughToType() {
        return most(cell -> Cells.countWords(Notes.without(cell)) <= MOST_WORDS_OF_AN_ENTRY);
    }

    /** Tells whether most cells have only letters that pass a test. */
    boolean isWrittenIn(IntPredicate script) {
        return most(cell ->
                Notes.without(cell).codePoints().filter(Character::isLetter).allMatch(script));
    }

    boolean isMarkedUnlike(TableColumn other, Predicate<String> marks) {
        // A bracket may respell an English word with the accents of the pupil's own language.
        Predicate<String> markedItself = cell -> marks.test(Notes.withoutBrackets(cell));
        double share = share(markedItself);
        return share >= MARKED && share > SEVERAL_TIMES * other.share(markedItself);
    }

    boolean nearlyAll(Predicate<String> test) {
        return share(test) >= NEARLY_ALL;
    }

    private boolean most(Predicate<String> test) {
        return share(test) > HALF;
    }

    private double share(Predicate<String> test) {
        return (double) cells.stream().filter(test).count() / Math.max(1, cells.size());
    }

    private double wordsPerCell() {
        return Cells.wordsPerCell(cells);
    }
}
