package terminalwordle.engine.statistics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import terminalwordle.store.format.Entry;

/** Games counted in the order that they were played. It is filled while the record is read, and then only read. */
public final class Tally {
    private final List<Integer> distribution = new ArrayList<>();
    private int played;
    private int won;
    private int currentStreak;
    private int maxStreak;
    private int longestElsewhere;
    private int lastTries;
    private long points;
    private int bestScore;

    /** The distribution of tries has at least this many rows. */
    public Tally(int tries) {
        distribution.addAll(Collections.nCopies(tries, 0));
    }

    public void add(Entry game) {
        played++;
        if (game.won()) {
            won++;
            setStreak(currentStreak + 1);
        } else {
            setStreak(0);
        }
        points += game.score();
        bestScore = Math.max(bestScore, game.score());
    }

    /** Counts a game whose score is its tries. */
    public void addWithTries(Entry game) {
        add(game);
        lastTries = game.won() ? game.score() : 0;
        if (lastTries > 0) {
            addWins(lastTries, 1);
        }
    }

    private void addWins(int tries, int wins) {
        while (distribution.size() < tries) {
            distribution.add(0);
        }
        distribution.set(tries - 1, distribution.get(tries - 1) + wins);
    }

    /** Counts games of which only the totals are known. The wins are those on the first try, the second, and so on. */
    public void addTotals(int games, List<Integer> wins) {
        played += games;
        for (int tries = 1; tries <= wins.size(); tries++) {
            won += wins.get(tries - 1);
            addWins(tries, wins.get(tries - 1));
        }
    }

    /** Takes in a streak whose games are not known one by one, and which is over. */
    public void noteStreakOf(int wins) {
        longestElsewhere = Math.max(longestElsewhere, wins);
    }

    /** Lets the games that follow carry on a streak whose games are not known one by one. */
    public void carryOnStreakOf(int wins) {
        setStreak(Math.max(currentStreak, wins));
    }

    /** Counts the streaks by dates instead, so that a run of days ends with a day that is lost or missed. */
    public void countStreaksByDay(SortedMap<Long, Boolean> wonByDay, long today) {
        maxStreak = 0;
        currentStreak = 0;
        long previousDay = Long.MIN_VALUE;
        for (Map.Entry<Long, Boolean> day : wonByDay.entrySet()) {
            if (!day.getValue()) {
                setStreak(0);
            } else if (day.getKey() == previousDay + 1) {
                setStreak(currentStreak + 1);
            } else {
                setStreak(1);
            }
            previousDay = day.getKey();
        }
        // Today's game may still be played, so only a missed yesterday ends the streak.
        if (previousDay < today - 1) {
            currentStreak = 0;
        }
    }

    private void setStreak(int streak) {
        currentStreak = streak;
        maxStreak = Math.max(maxStreak, streak);
    }

    public int played() {
        return played;
    }

    public int won() {
        return won;
    }

    /** Returns the share of the games that were won, from 0 to 1. */
    public double shareWon() {
        if (played == 0) {
            return 0;
        }
        return (double) won / played;
    }

    public int currentStreak() {
        return currentStreak;
    }

    public int maxStreak() {
        return Math.max(maxStreak, longestElsewhere);
    }

    /** Returns the wins on the first try, the second, and so on. */
    public List<Integer> distribution() {
        return List.copyOf(distribution);
    }

    /** Returns the tries of the latest game, or 0 if it was lost. */
    public int lastTries() {
        return lastTries;
    }

    public long points() {
        return points;
    }

    public int bestScore() {
        return bestScore;
    }

    /** Tells whether there is a win whose tries were counted. */
    public boolean hasAnAverage() {
        return won > 0 && !distribution.isEmpty();
    }

    /** Returns the tries that a win took on average, if it {@link #hasAnAverage}. */
    public double averageTries() {
        double total = 0;
        for (int tries = 1; tries <= distribution.size(); tries++) {
            total += tries * distribution.get(tries - 1);
        }
        return total / won;
    }
}
