package terminalwordle.games.wordle.record;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.store.Entry;

/**
 * Decides what counts when two machines have different entries under one id. Every tie is broken, so that the order in
 * which the two are given never matters.
 */
public final class DoubleEntries {
    /** Times are padded to this width, so that they sort as text in the order that they have as numbers. */
    private static final int TIME_DIGITS = 20;

    private DoubleEntries() {}

    /** Returns nothing unless both entries are balances, or both are puzzles. */
    public static Optional<Entry> judge(Entry one, Entry other) {
        if (bothAre(EntryKinds.IMPORTED, one, other)) {
            return Optional.of(laterBalance(one, other));
        }
        if (bothAre(EntryKinds.PUZZLE, one, other)) {
            return Optional.of(worseGo(one, other));
        }
        return Optional.empty();
    }

    private static boolean bothAre(String kind, Entry one, Entry other) {
        return one.kind().equals(kind) && other.kind().equals(kind);
    }

    private static Entry laterBalance(Entry one, Entry other) {
        Comparator<Entry> earlierFirst =
                Comparator.comparing(DoubleEntries::timeOfImport).thenComparing(Entry::toString);
        return Collections.max(List.of(one, other), earlierFirst);
    }

    private static String timeOfImport(Entry balance) {
        return Text.padLeft(balance.fact(ImportedFigures.IMPORTED), TIME_DIGITS);
    }

    /**
     * Of two goes at one puzzle the worse counts, since the second was played knowing the word. But a daily was played
     * on time if either go was.
     */
    private static Entry worseGo(Entry one, Entry other) {
        Comparator<Entry> betterFirst = Comparator.comparing(Entry::result)
                .thenComparing(Entry::score)
                .thenComparing(entry -> entry.moveList().size())
                .thenComparing(Entry::moves)
                .thenComparing(DoubleEntries::onTime)
                .thenComparing(entry -> entry.facts().text());
        Entry worse = Collections.max(List.of(one, other), betterFirst);
        boolean eitherOnTime = onTime(one) || onTime(other);
        if (eitherOnTime && !onTime(worse)) {
            return worse.with("origin", "daily");
        }
        return worse;
    }

    private static boolean onTime(Entry entry) {
        return entry.fact("origin").equals("daily");
    }
}
