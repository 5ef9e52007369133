package terminalwordle.words.direction;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import terminalwordle.words.cells.FirstLines;

/**
 * Finds the rows of a deck in two languages that have their sides the other way round from the rest. To turn a good card
 * is worse than to leave a bad one, so both sides must plainly say so, or a neighbour's must.
 */
public final class TurnedRows {
    /** An entry and its clue, as their file writes them. */
    public record Row(String entry, String clue) {}

    /** A side is plainly in one language if that scores this much above the other. */
    private static final double PLAIN_LEAD = 6;

    /** A single word may be spelled a little more like the other language by chance. */
    private static final double LEAD_BY_CHANCE = 3;

    private static final int ROWS_OF_A_PART = 50;

    private enum Way {
        STRAIGHT,
        UNCLEAR,
        PERHAPS_TURNED,
        PLAINLY_TURNED
    }

    private final Spelling ofEntries;
    private final Spelling ofClues;

    private TurnedRows(Spelling ofEntries, Spelling ofClues) {
        this.ofEntries = ofEntries;
        this.ofClues = ofClues;
    }

    /** Returns their indexes. The first rows show which way the deck runs. */
    public static BitSet among(List<Row> rows, Spellings spellings) {
        List<Row> first = rows.stream()
                .filter(row -> !row.entry().isEmpty() && !row.clue().isEmpty())
                .limit(FirstLines.MOST_ROWS)
                .toList();
        if (first.isEmpty()) {
            return new BitSet();
        }
        Optional<Spelling> ofEntries =
                spellings.ofMost(first.stream().map(Row::entry).toList());
        Optional<Spelling> ofClues =
                spellings.ofMost(first.stream().map(Row::clue).toList());
        if (ofEntries.isEmpty() || ofClues.isEmpty() || ofEntries.equals(ofClues)) {
            return new BitSet();
        }
        return new TurnedRows(ofEntries.get(), ofClues.get()).find(rows, spellings);
    }

    /** A writer changes sides for a whole stretch, so one plain row settles the doubtful ones around it. */
    private BitSet find(List<Row> rows, Spellings spellings) {
        List<Way> ways = rows.stream().map(this::wayOf).toList();
        BitSet turned = new BitSet();
        for (int index = 0; index < ways.size(); index++) {
            if (ways.get(index) == Way.PLAINLY_TURNED && !turned.get(index)) {
                turned.set(endOfStretch(ways, index, -1), endOfStretch(ways, index, 1) + 1);
            }
        }
        return withoutThoseAmongAThirdLanguage(turned, rows, spellings);
    }

    /**
     * A deck may go on in a third language, whose words are then mistaken for one of the two. So a row is turned only in
     * a part of the deck where the other rows' clues are still mostly in the clues' language.
     */
    private BitSet withoutThoseAmongAThirdLanguage(BitSet turned, List<Row> rows, Spellings spellings) {
        BitSet kept = new BitSet();
        kept.or(turned);
        for (int start = 0; start < rows.size(); start += ROWS_OF_A_PART) {
            int end = Math.min(rows.size(), start + ROWS_OF_A_PART);
            if (turned.get(start, end).isEmpty()) {
                continue;
            }
            // The last part may be short, so it is judged together with the rows just above it.
            List<String> clues = IntStream.range(Math.max(0, end - ROWS_OF_A_PART), end)
                    .filter(index -> !turned.get(index))
                    .mapToObj(index -> rows.get(index).clue())
                    .toList();
            boolean mostAreStraight = 2 * clues.size() > Math.min(end, ROWS_OF_A_PART);
            if (mostAreStraight && !spellings.ofMost(clues).equals(Optional.of(ofClues))) {
                kept.clear(start, end);
            }
        }
        return kept;
    }

    /** Walks up or down to the last row that seems turned, before any that is straight. */
    private static int endOfStretch(List<Way> ways, int start, int step) {
        int end = start;
        for (int index = start; index >= 0 && index < ways.size(); index += step) {
            if (ways.get(index) == Way.STRAIGHT) {
                break;
            }
            if (ways.get(index) != Way.UNCLEAR) {
                end = index;
            }
        }
        return end;
    }

    private Way wayOf(Row row) {
        List<String> entry = TellingWords.of(row.entry());
        // Nearly every row ends at one of the first two tests, which spares a long deck the scoring of its clues.
        if (entry.isEmpty() || ofEntries.plainlyHas(entry.get(0), ofClues)) {
            return Way.STRAIGHT;
        }
        double entryLead = ofClues.score(entry) - ofEntries.score(entry);
        if (entryLead < -LEAD_BY_CHANCE) {
            return Way.STRAIGHT;
        }
        List<String> clue = TellingWords.of(row.clue());
        if (clue.isEmpty() || ofClues.plainlyHas(clue.get(0), ofEntries)) {
            return Way.STRAIGHT;
        }
        // A clue that starts with one of its entry's later words explains that word, and translates nothing.
        if (entry.indexOf(clue.get(0)) > 0 && entry.size() > clue.size()) {
            return Way.STRAIGHT;
        }
        return weigh(entry, entryLead, clue);
    }

    /** A side's lead is how much likelier it is in the other side's language than in its own. */
    private Way weigh(List<String> entry, double entryLead, List<String> clue) {
        double clueLead = ofEntries.score(clue) - ofClues.score(clue);
        if (Math.min(clueLead, entryLead + clueLead) < -LEAD_BY_CHANCE) {
            return Way.STRAIGHT;
        }
        if (entryLead + clueLead <= 0 || entry.get(0).equals(clue.get(0))) {
            return Way.UNCLEAR;
        }
        boolean entryShowsIt = ofClues.plainlyHas(entry.get(0), ofEntries);
        boolean clueShowsIt = ofEntries.plainlyHas(clue.get(0), ofClues);
        // An article or an accent settles its own side, and then less is asked of the other.
        double needed = entryShowsIt || clueShowsIt ? LEAD_BY_CHANCE : PLAIN_LEAD;
        boolean plain = (entryShowsIt || entryLead >= needed) && (clueShowsIt || clueLead >= needed);
        return plain ? Way.PLAINLY_TURNED : Way.PERHAPS_TURNED;
    }
}
