package terminalwordle.games.wordle.record;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.engine.statistics.WebFigures;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.store.Entry;
import terminalwordle.store.Facts;

/**
 * The dailies that a player brings from the web game.
 *
 * @param wins how many games were won on the first try, on the second, and so on
 * @param streak the current streak
 * @param longest the longest streak
 */
record ImportedFigures(int played, List<Integer> wins, int streak, int longest) {
    /** The key of the fact that says when a balance was imported, in seconds. */
    static final String IMPORTED = "imported";

    int won() {
        return sum(wins);
    }

    static int sum(List<Integer> counts) {
        return counts.stream().mapToInt(Integer::intValue).sum();
    }

    /** Throws a {@link Problem} if the figures contradict each other. */
    void check() {
        if (won() > played) {
            throw contradiction(
                    "the guess distribution has " + Text.count(won(), "win") + ", in " + Text.count(played, "game"));
        }
        if (streak > longest) {
            throw contradiction("the current streak, " + streak + ", is longer than the longest, " + longest);
        }
        if (longest > won()) {
            throw contradiction("a streak of " + longest + " needs more than " + Text.count(won(), "win"));
        }
    }

    static Problem contradiction(String detail) {
        return Problem.failure("the figures contradict each other: " + detail);
    }

    /** The entry has the date on which its streak ends. It holds the wins in place of moves. */
    Entry entry(LocalDate endOfStreak, ZonedDateTime now) {
        // A record has only one balance, so the kind serves as its id.
        String id = EntryKinds.IMPORTED;

        Facts facts = Facts.none()
                .with("played", played)
                .with("streak", streak)
                .with("longest", longest)
                .with(IMPORTED, now.toEpochSecond());
        String moves = wins.stream().map(String::valueOf).collect(Collectors.joining(" "));
        return new Entry(id, EntryKinds.IMPORTED, endOfStreak.toString(), facts, moves, Entry.Result.WON, 0);
    }

    /** Throws a {@link Problem} if the entry makes no sense. */
    static ImportedFigures restore(Entry entry) {
        List<Integer> wins = new ArrayList<>();
        for (String count : entry.moveList()) {
            wins.add(WebFigures.COUNTS.parseInt("wins", count));
        }
        Entry.require(wins.size() == Rules.STANDARD.tries());
        requireTimeOfImport(entry);
        int played = count(entry, "played");
        int streak = count(entry, "streak");
        int longest = count(entry, "longest");
        ImportedFigures balance = new ImportedFigures(played, List.copyOf(wins), streak, longest);
        balance.check();
        return balance;
    }

    /** The time is needed only to choose between two balances, but one without it is damaged. */
    private static void requireTimeOfImport(Entry entry) {
        entry.number(IMPORTED, Range.SEEDS);
    }

    private static int count(Entry entry, String key) {
        return (int) entry.number(key, WebFigures.COUNTS);
    }

    void addTo(Tally tally) {
        tally.addBalance(played, wins, streak, longest);
    }

    /** Returns the numbers of the days on which the streak was won, as the dailies are numbered. */
    List<Long> streakDays(Entry entry) {
        long lastDay = Dailies.number(Dailies.parse(entry.date()));
        List<Long> days = new ArrayList<>();
        for (int daysBefore = 0; daysBefore < streak; daysBefore++) {
            days.add(lastDay - daysBefore);
        }
        return days;
    }

    ImportedFigures lapsed() {
        return new ImportedFigures(played, wins, 0, longest);
    }
}
