package terminalwordle.games.wordle.record.log;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import terminalwordle.base.Lists;
import terminalwordle.messages.Problem;
import terminalwordle.store.format.Entry;

/**
 * Keeps the logged games of two machines from hiding each other. An entry of an earlier release clears its whole day, but
 * it can only have been meant for the games that its own machine had.
 */
public final class LogMerge {
    private LogMerge() {}

    /** Returns the entries that keep each game which counts in one record and is unknown to the other. */
    public static List<Entry> safeguards(List<Entry> ours, List<Entry> theirs) {
        LoggedGames merged = logOf(Lists.joined(ours, theirs));
        List<Entry> safeguards = new ArrayList<>();
        for (Entry game : Lists.joined(gamesOnlyIn(ours, theirs), gamesOnlyIn(theirs, ours))) {
            LoggedDay day = merged.dayOf(game);
            if (merged.counts(game)) {
                continue;
            }
            // A game that the other machine corrected or removed by its answer is not brought back by this.
            Entry keeping = day.keeping(game);
            day.addKeeping(keeping);
            if (merged.counts(game)) {
                safeguards.add(keeping);
            }
        }
        safeguards.sort(Comparator.comparing(Entry::id));
        return safeguards;
    }

    private static List<Entry> gamesOnlyIn(List<Entry> record, List<Entry> other) {
        Set<String> otherIds = other.stream().map(Entry::id).collect(Collectors.toSet());
        return logOf(record).games().stream()
                .filter(game -> !otherIds.contains(game.id()))
                .toList();
    }

    private static LoggedGames logOf(List<Entry> entries) {
        LoggedGames log = new LoggedGames();
        for (Entry entry : entries) {
            addIfSound(entry, log);
        }
        return log;
    }

    private static boolean addIfSound(Entry entry, LoggedGames log) {
        try {
            return log.add(entry);
        } catch (Problem nonsense) {
            return false;
        }
    }
}
