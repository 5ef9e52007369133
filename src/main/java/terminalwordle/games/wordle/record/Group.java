package terminalwordle.games.wordle.record;

import terminalwordle.engine.statistics.Tally;
import terminalwordle.messages.Message;

/**
 * The games of one kind, which take a row of the statistics. No Wordle that was played here is in two groups.
 *
 * @param variant the key of their {@link Variant}
 */
record Group(Kind kind, String variant, Message label, Tally games, Streak current, Streak best) {
    /** Scripts know these by their names. */
    enum Kind {
        DAILY,
        OTHER,
        IMPORTED,
        LOGGED,
        MATCH;

        /** A match has no tries of its own, and no streak is kept of them. */
        boolean ofSingleGames() {
            return this != MATCH;
        }
    }

    /** @param imported by how much the imported days make it longer than the group's own games do */
    record Streak(int length, int imported) {}

    static Group of(Kind kind, String variant, Message label, Tally games) {
        return carryingOn(kind, variant, label, games, games);
    }

    /** {@code withImported} has the streaks that the imported days make together with these games. */
    static Group carryingOn(Kind kind, String variant, Message label, Tally games, Tally withImported) {
        int current = withImported.currentStreak();
        int best = withImported.maxStreak();
        return new Group(
                kind,
                variant,
                label,
                games,
                new Streak(current, current - games.currentStreak()),
                new Streak(best, best - games.maxStreak()));
    }
}
