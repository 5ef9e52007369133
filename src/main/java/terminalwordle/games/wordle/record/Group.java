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
    record Streak(int length, int imported) {
        Streak lengthenedTo(int days) {
            return new Streak(days, days - length);
        }

        Streak withoutImported() {
            return new Streak(length - imported, 0);
        }
    }

    static Group of(Kind kind, String variant, Message label, Tally games) {
        return new Group(
                kind, variant, label, games, new Streak(games.currentStreak(), 0), new Streak(games.maxStreak(), 0));
    }

    /**
     * Returns the same games, with streaks that carry the imported one on.
     *
     * @param together has the streaks of these games and the imported days
     * @param importedBest the best streak of the imported games alone, which their own group shows
     */
    Group carryingOn(Tally together, int importedBest) {
        int now = together.currentStreak();
        int longest = together.maxStreak();
        if (longest <= importedBest) {
            longest = Math.max(best.length(), now);
        }
        return new Group(kind, variant, label, games, current.lengthenedTo(now), best.lengthenedTo(longest));
    }

    /** Returns the group as its row shows it. A streak of imported days alone belongs to the imported games' row. */
    Group withoutBorrowedStreaks() {
        if (current.imported() < current.length()) {
            return this;
        }
        Streak shownBest = best.length() == current.length() ? best.withoutImported() : best;
        return new Group(kind, variant, label, games, current.withoutImported(), shownBest);
    }
}
