package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import terminalwordle.base.Letters;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.HeadingRole;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.LanguageMarks;
import terminalwordle.words.text.Notes;

/** Chooses the columns of a table that are the two sides of its cards, and knows where that is a guess. */
final class CardColumns {
    /** A column that was chosen, and whether another could have been meant. */
    record Pick(int index, boolean inDoubt) {}

    private static final int LETTERS_OF_A_STEM = 4;

    private final List<TableColumn> columns;
    private final Set<Integer> clozes;
    private final Wish wish;

    /** These may be a side of the cards. They are in the table's order. */
    private final List<TableColumn> candidates;

    /**
     * Sets aside the columns that are no side of a card.
     *
     * @param columns all but those that the file says are no part of its cards
     * @param clozes the indexes of those that hold clozes
     */
    CardColumns(List<TableColumn> columns, Set<Integer> clozes, Wish wish) {
        this.columns = columns;
        this.clozes = clozes;
        this.wish = wish;
        List<TableColumn> kept = new ArrayList<>();
        List<TableColumn> aside = new ArrayList<>();
        for (TableColumn column : columns) {
            if (column.holdsText() && !column.isHeaded(HeadingRole.Part.NONE)) {
                List<TableColumn> heap = isSetAside(column) ? aside : kept;
                heap.add(column);
            }
        }
        // A card has two sides, so the most varied columns come back if too few are left.
        aside.sort(Comparator.comparingInt(TableColumn::values).reversed());
        kept.addAll(aside.stream().limit(Math.max(0, 2 - kept.size())).toList());
        kept.sort(Comparator.comparingInt(TableColumn::index));
        candidates = List.copyOf(kept);
    }

    private boolean isSetAside(TableColumn column) {
        if (wish.kind() == EntryKind.CARDS && (column.holdsArticles() || column.isNearlyEmpty())) {
            return true;
        }
        return column.isHeaded(HeadingRole.Part.EXTRA) || (column.hasFewValues() && !column.isNamed());
    }

    /** Chooses the entry's column, which is never the one that the player gave for the clues. */
    Pick entry(OptionalInt clue) {
        List<TableColumn> free = where(candidates, column -> !clue.equals(OptionalInt.of(column.index())));
        if (free.isEmpty()) {
            return new Pick(0, false);
        }
        List<TableColumn> playable = where(free, this::canBePlayed);
        List<TableColumn> choices = fullOnes(playable.isEmpty() ? free : playable);
        Optional<TableColumn> inTheLanguage = first(choices, column -> wish.isNamedBy(column.heading()));
        if (inTheLanguage.isPresent()) {
            return new Pick(inTheLanguage.get().index(), false);
        }
        Optional<TableColumn> named = first(choices, column -> column.isHeaded(HeadingRole.Part.ENTRY));
        if (named.isPresent()) {
            TableColumn entry = named.get();
            Optional<TableColumn> bySpelling = spelledRatherThan(entry, choices);
            if (bySpelling.isPresent()) {
                return new Pick(bySpelling.get().index(), true);
            }
            boolean contradicted = choices.stream().anyMatch(other -> looksLikeTheLanguage(other, entry));
            // The "answers" of a multiple-choice test are the same few letters.
            return new Pick(entry.index(), contradicted || (entry.hasFewValues() && free.size() > 2));
        }
        Pick entry = unnamedEntry(choices);
        boolean passedOver = choices.get(0).index() != free.get(0).index() && free.size() > 2;
        return new Pick(entry.index(), entry.inDoubt() || passedOver);
    }

    /** For cards, a nearly empty column is never taken before a full one, whatever its heading. */
    private List<TableColumn> fullOnes(List<TableColumn> among) {
        List<TableColumn> full = where(among, column -> !column.isNearlyEmpty());
        return full.isEmpty() || wish.kind() != EntryKind.CARDS ? among : full;
    }

    /** The first column is the entry, unless it is named as the clue, or the language is plainly in the other of two. */
    private Pick unnamedEntry(List<TableColumn> choices) {
        TableColumn entry = first(choices, column -> !column.isHeaded(HeadingRole.Part.CLUE))
                .orElse(choices.get(0));
        if (clozes.contains(entry.index())) {
            return new Pick(entry.index(), false);
        }
        List<TableColumn> others = where(choices, column -> column.index() != entry.index());
        if (wish.kind() == EntryKind.CARDS && others.size() == 1 && looksLikeTheLanguage(others.get(0), entry)) {
            return new Pick(others.get(0).index(), false);
        }
        Optional<TableColumn> bySpelling = spelledRatherThan(entry, others);
        if (bySpelling.isPresent()) {
            return new Pick(bySpelling.get().index(), true);
        }
        if (isHeadedAsAnotherLanguage(entry)
                && others.stream().anyMatch(other -> other.language().isEmpty())) {
            return new Pick(
                    first(others, other -> other.language().isEmpty())
                            .orElseThrow()
                            .index(),
                    true);
        }
        if (entry.language().isPresent()) {
            return new Pick(entry.index(), wish.language().isPresent() && !others.isEmpty());
        }
        boolean hasRival = others.stream().anyMatch(other -> !isPlainlyNotTheEntry(other, entry));
        return new Pick(entry.index(), hasRival || (isSetAside(entry) && !others.isEmpty()));
    }

    /** Finds a column that is spelled as the language is, if the one that would be taken is plainly not. */
    private Optional<TableColumn> spelledRatherThan(TableColumn entry, List<TableColumn> others) {
        if (wish.kind() != EntryKind.CARDS || clozes.contains(entry.index())) {
            return Optional.empty();
        }
        List<TableColumn> rivals = where(others, other -> other.index() != entry.index() && !isSetAside(other));
        if (rivals.size() > 1) {
            // Beside a word and its meaning, the wordier columns are examples.
            rivals = where(rivals, rival -> !rival.explains(entry));
        }
        return first(rivals, rival -> wish.spellsOnly(rival.cells(), entry.cells()));
    }

    private boolean isHeadedAsAnotherLanguage(TableColumn column) {
        boolean bothNamed =
                column.language().isPresent() && wish.namedLanguage().isPresent();
        return wish.kind() == EntryKind.CARDS && bothNamed && !column.language().equals(wish.namedLanguage());
    }

    private boolean isPlainlyNotTheEntry(TableColumn other, TableColumn entry) {
        if (other.isHeaded(HeadingRole.Part.CLUE) || other.explains(entry) || isSetAside(other)) {
            return true;
        }
        boolean marked = hasTheMarks(entry, other);
        if (marked || wish.builtInLanguage().isPresent()) {
            return marked;
        }
        Predicate<String> foreign = LanguageMarks.foreign();
        if (wish.language().isPresent()) {
            return entry.isMarkedUnlike(other, foreign);
        }
        // With no language named, letters that English lacks may as well be those of the pupil's own.
        boolean byArticles =
                entry.isMarkedUnlike(other, foreign) && !entry.isMarkedUnlike(other, LanguageMarks::hasForeignLetter);
        return byArticles || other.isMarkedUnlike(entry, foreign);
    }

    /** An explanation in the language that is learnt has its marks too, but is no entry. */
    private boolean looksLikeTheLanguage(TableColumn column, TableColumn other) {
        boolean byItsMarks = hasTheMarks(column, other) && !column.explains(other) && !isSetAside(column);
        // In a short deck one cell is enough for the marks, whereas the spelling is that of most cells.
        return byItsMarks && !(wish.kind() == EntryKind.CARDS && wish.spellsOnly(other.cells(), column.cells()));
    }

    /** English has no marks of its own, so it is known by those of the other column. */
    private boolean hasTheMarks(TableColumn column, TableColumn other) {
        Optional<Predicate<String>> marks = wish.namedLanguage().flatMap(LanguageMarks::of);
        if (marks.isPresent()) {
            return column.isMarkedUnlike(other, marks.get());
        }
        return wish.builtInLanguage().isPresent() && other.isMarkedUnlike(column, LanguageMarks.foreign());
    }

    /** The built-in languages have Latin letters. Without one, any letter will do that fits on a tile. */
    private boolean canBePlayed(TableColumn column) {
        IntPredicate script = letter -> Character.isBmpCodePoint(letter) && Letters.isNarrow((char) letter);
        if (wish.builtInLanguage().isPresent()) {
            script = letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
        }
        boolean fits =
                wish.kind() != EntryKind.CARDS || clozes.contains(column.index()) || column.isShortEnoughToType();
        return fits && column.isWrittenIn(script);
    }

    /** Chooses the clue's column. A cloze brings its own clue. */
    Optional<Pick> clue(int entry, List<List<String>> rows) {
        List<TableColumn> all = where(candidates, column -> column.index() != entry);
        List<TableColumn> different = where(all, column -> !repeats(column, entry, rows));
        List<TableColumn> others = different.isEmpty() ? all : different;
        if (others.isEmpty()) {
            return numerals(entry);
        }
        Optional<TableColumn> named = first(others, TableColumn::isPlainlyTheClue);
        if (named.isPresent()) {
            return Optional.of(new Pick(named.get().index(), false));
        }
        List<TableColumn> choices = likeliestClues(others, entry);
        List<TableColumn> unspoken = where(choices, column -> !column.holdsPronunciations());
        TableColumn clue = first(unspoken, column -> !givesExamples(column, entry, rows))
                .or(() -> unspoken.stream().findFirst())
                .orElse(choices.get(0));
        List<TableColumn> rivals = Headings.mentionsMeanings(clue.heading()) ? choices : others;
        return Optional.of(new Pick(clue.index(), rivals.size() > 1 && !clozes.contains(entry)));
    }

    /** Finds a further column of meanings, which stands in where the clue's own cell says nothing. */
    OptionalInt spareClue(ColumnChoice choice, List<List<String>> rows) {
        int entry = choice.entry();
        return columns.stream()
                .filter(column -> column.holdsText() && (!isSetAside(column) || column.isNearlyEmpty()))
                .filter(column -> column.index() != entry && !choice.clue().equals(OptionalInt.of(column.index())))
                .filter(column -> mayHoldMeanings(column, choice) && !repeats(column, entry, rows))
                .filter(column -> !givesExamples(column, entry, rows))
                .mapToInt(TableColumn::index)
                .findFirst();
    }

    /** Without a heading, only the column right after the clue's is likely to. One further on may hold the entry's forms. */
    private static boolean mayHoldMeanings(TableColumn column, ColumnChoice choice) {
        if (column.heading().isEmpty()) {
            return choice.clue().equals(OptionalInt.of(column.index() - 1)) && !column.holdsPronunciations();
        }
        boolean named = column.isNamed() && !column.isHeaded(HeadingRole.Part.EXTRA);
        return named || Headings.mentionsMeanings(column.heading());
    }

    /** Another language comes first, then a heading that speaks of meanings, and then a hint, which may be mere grammar. */
    private List<TableColumn> likeliestClues(List<TableColumn> among, int entry) {
        Optional<String> ofTheEntry =
                first(columns, column -> column.index() == entry).flatMap(TableColumn::language);
        List<Predicate<TableColumn>> signs = List.of(
                column -> column.language().isPresent() && !column.language().equals(ofTheEntry),
                column -> Headings.mentionsMeanings(column.heading()),
                column -> column.isHeaded(HeadingRole.Part.CLUE));
        return signs.stream()
                .map(sign -> where(among, sign))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(among);
    }

    /** Tells whether most of a column's cells use their entry in a longer phrase. */
    private static boolean givesExamples(TableColumn column, int entry, List<List<String>> rows) {
        long examples = rows.stream()
                .filter(row -> uses(Cells.at(row, column.index()), Notes.without(Cells.at(row, entry))))
                .count();
        return 2 * examples > column.cells().size();
    }

    /** An example may change a word's ending, so the start of the entry's longest word is enough. */
    private static boolean uses(String cell, String entry) {
        String word = Headings.wordsOf(entry).stream()
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        String stem = word.substring(0, Math.min(word.length(), LETTERS_OF_A_STEM));
        return !stem.isEmpty()
                && Cells.countWords(cell) > Cells.countWords(entry) + 1
                && Headings.wordsOf(cell).stream().anyMatch(used -> used.startsWith(stem));
    }

    /** Tells whether most of a column's cells are the entry again, perhaps after an article. */
    private static boolean repeats(TableColumn column, int entry, List<List<String>> rows) {
        long same = rows.stream()
                .filter(row -> isTheSame(Cells.at(row, column.index()), Cells.at(row, entry)))
                .count();
        return !column.isNamed() && 2 * same > column.cells().size();
    }

    private static boolean isTheSame(String cell, String entry) {
        boolean afterAnArticle = cell.endsWith(entry) && Cells.countWords(cell) <= Cells.countWords(entry) + 1;
        return !entry.isEmpty() && (cell.equalsIgnoreCase(entry) || afterAnArticle);
    }

    /** Tells whether most cards have no clue, or there is text that no card shows and no heading rules out. */
    boolean mayMissTheClues(int entry, OptionalInt clue) {
        if (clozes.contains(entry)) {
            return false;
        }
        List<TableColumn> others = where(columns, column -> column.index() != entry);
        if (clue.isEmpty()) {
            return others.stream().anyMatch(column -> !column.cells().isEmpty() && !column.holdsNumbers());
        }
        if (2 * countCells(clue.getAsInt()) < countCells(entry)) {
            return true;
        }
        boolean named = others.stream()
                .anyMatch(column -> column.index() == clue.getAsInt()
                        && (column.isNamed() || Headings.mentionsMeanings(column.heading())));
        List<TableColumn> withoutARole =
                where(others, column -> Headings.roleOf(column.heading()).isEmpty());
        return !named && where(withoutARole, TableColumn::holdsText).size() > 1;
    }

    private int countCells(int index) {
        return first(columns, column -> column.index() == index)
                .map(column -> column.cells().size())
                .orElse(0);
    }

    /** A number beside the entry may be its clue, as in a deck of numerals, but the counts of a frequency list are none. */
    private Optional<Pick> numerals(int entry) {
        return first(columns, column -> column.index() == entry + 1)
                .filter(column -> !column.cells().isEmpty() && !column.isHeaded(HeadingRole.Part.NONE))
                .filter(column -> column.isNamed() || !column.holdsFallingCounts())
                .map(column -> new Pick(column.index(), !column.isNamed()));
    }

    private static List<TableColumn> where(List<TableColumn> among, Predicate<TableColumn> test) {
        return among.stream().filter(test).toList();
    }

    private static Optional<TableColumn> first(List<TableColumn> among, Predicate<TableColumn> test) {
        return among.stream().filter(test).findFirst();
    }
}
