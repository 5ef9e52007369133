package terminalwordle.decks;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;
import terminalwordle.words.cells.ColumnChoice;

/**
 * An answer as it is remembered. It knows its deck by what stands in the chosen columns, and not by the file's name, so it
 * follows a deck that is edited, sorted or renamed, and fits neither another deck nor columns that have moved.
 *
 * @param language the value of {@code --language}, or the empty text. Another language may call for another column.
 * @param firstRow the mark of the first row
 * @param samples the least marks of the cards. They are a fair sample, and stay the same in any order of the rows.
 */
record KeptChoice(ColumnChoice choice, String language, long firstRow, List<Long> samples) {
    private static final int MOST_SAMPLES = 32;
    private static final Range COLUMNS = new Range(1, Short.MAX_VALUE);
    private static final Range MARKS = new Range(0, Long.MAX_VALUE);

    private static final String KIND = "columns";
    private static final String ENTRY = "entry";
    private static final String CLUE = "clue";
    private static final String FIRST_ROW = "first-row";
    private static final String FIRST_IS_CARD = "first-is-card";
    private static final String LANGUAGE = "for-language";

    /** The marks are those of every row, and there is at least one. */
    static KeptChoice of(ColumnChoice choice, String language, List<Long> marks) {
        List<Long> ofCards = marks.subList(choice.firstRowIsCard() ? 0 : 1, marks.size());
        List<Long> samples = new TreeSet<>(ofCards).stream().limit(MOST_SAMPLES).toList();
        return new KeptChoice(choice, language, marks.get(0), samples);
    }

    /** Tells whether most of the sampled cards still stand in the same columns. */
    boolean recognises(List<Long> marks) {
        Set<Long> missing = new HashSet<>(samples);
        marks.forEach(missing::remove);
        return 2 * missing.size() < samples.size();
    }

    /**
     * Returns the choice for a deck that it recognises. The answer about the first row holds only for that very row. If
     * another has taken its place, and might be a header, there is no choice, so that the player is asked again.
     */
    Optional<ColumnChoice> appliedTo(List<Long> marks, ColumnChoice guess) {
        if (marks.get(0) == firstRow) {
            return Optional.of(choice);
        }
        boolean agreedToBeACard = choice.firstRowIsCard() && guess.firstRowIsCard();
        // A header that was sorted in among the cards would be played, so the player should see it.
        boolean headerHasSunk = !choice.firstRowIsCard() && marks.contains(firstRow);
        boolean knownToBeACard = samples.contains(marks.get(0)) && !headerHasSunk;
        if (agreedToBeACard || knownToBeACard) {
            return Optional.of(new ColumnChoice(choice.entry(), choice.clue(), true));
        }
        return Optional.empty();
    }

    Entry stored() {
        Facts facts = Facts.none().with(ENTRY, choice.entry() + 1L);
        if (choice.clue().isPresent()) {
            facts = facts.with(CLUE, choice.clue().getAsInt() + 1L);
        }
        facts = facts.with(FIRST_IS_CARD, choice.firstRowIsCard()).with(FIRST_ROW, firstRow);
        if (!language.isEmpty()) {
            facts = facts.with(LANGUAGE, language);
        }
        String sampled = String.join(" ", samples.stream().map(String::valueOf).toList());
        String id = KIND + "-" + Integer.toHexString((facts.text() + sampled).hashCode());
        return new Entry(id, KIND, "", facts, sampled, Entry.Result.OPEN, 0);
    }

    /** An entry that makes no sense gives nothing, and costs only the question. */
    static Optional<KeptChoice> restore(Entry entry) {
        try {
            Entry.require(entry.kind().equals(KIND));
            OptionalInt clue = OptionalInt.empty();
            if (!entry.fact(CLUE).isEmpty()) {
                clue = OptionalInt.of(COLUMNS.parseStoredInt(entry.fact(CLUE)) - 1);
            }
            int column = COLUMNS.parseStoredInt(entry.fact(ENTRY)) - 1;
            ColumnChoice choice = new ColumnChoice(column, clue, Boolean.parseBoolean(entry.fact(FIRST_IS_CARD)));
            List<Long> samples =
                    entry.moveList().stream().map(MARKS::parseStored).toList();
            return Optional.of(new KeptChoice(choice, entry.fact(LANGUAGE), entry.number(FIRST_ROW, MARKS), samples));
        } catch (Problem senseless) {
            return Optional.empty();
        }
    }
}
