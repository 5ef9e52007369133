package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import terminalwordle.base.Lists;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.games.wordle.puzzle.PastGame;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.review.Rating;
import terminalwordle.games.wordle.review.Review;
import terminalwordle.games.wordle.review.Reviewer;
import terminalwordle.games.wordle.review.Slip;
import terminalwordle.games.wordle.review.Takeaway;
import terminalwordle.words.WordLists;

/** What the coach makes of the latest standard games. Rating them takes a moment. */
final class RecentPlay {
    /** A slip is a habit only once it has cost tries in this many games. */
    static final int FEWEST_FOR_A_HABIT = 3;

    private static final int GAMES_RATED = 30;
    private static final int OPENERS_LISTED = 3;

    /** With fewer games than this, the two halves of them are too small to show a trend. */
    private static final int FEWEST_FOR_A_TREND = 6;

    /** A smaller change of skill is chance. */
    private static final int REAL_CHANGE = 3;

    /** Scripts know these by their names. */
    enum Trend {
        UP,
        DOWN,
        STEADY
    }

    /** The average skill in the latest games, and in those before them if there are enough to compare. */
    record Skill(long average, int games, OptionalLong earlier) {
        /** There must be an earlier average. */
        Trend trend() {
            long change = average - earlier.orElseThrow();
            if (Math.abs(change) < REAL_CHANGE) {
                return Trend.STEADY;
            }
            return change > 0 ? Trend.UP : Trend.DOWN;
        }
    }

    record Score(int won, int drawn, int lost) {}

    record Habit(Slip slip, int games) {}

    record Opener(String word, Tally games) {}

    private final List<PastGame> games;
    private final List<Review> reviews = new ArrayList<>();

    /** The games are the standard ones that count, oldest first. */
    RecentPlay(List<PastGame> games) {
        this.games = games;
        if (!games.isEmpty()) {
            rateTheLatest();
        }
    }

    private void rateTheLatest() {
        Reviewer reviewer = new Reviewer(WordLists.builtIn());
        for (PastGame game : Lists.lastFew(games, GAMES_RATED)) {
            game.puzzle().filter(Puzzle::over).ifPresent(puzzle -> reviews.add(reviewer.review(puzzle.wordle())));
        }
    }

    List<Review> newestFirst() {
        List<Review> reversed = new ArrayList<>(reviews);
        Collections.reverse(reversed);
        return reversed;
    }

    int gamesRated() {
        return reviews.size();
    }

    Skill skill() {
        if (reviews.size() < FEWEST_FOR_A_TREND) {
            return new Skill(skillOf(reviews), reviews.size(), OptionalLong.empty());
        }
        int half = reviews.size() / 2;
        long earlier = skillOf(reviews.subList(0, reviews.size() - half));
        return new Skill(skillOf(Lists.lastFew(reviews, half)), half, OptionalLong.of(earlier));
    }

    private static long skillOf(List<Review> some) {
        return Math.round(some.stream().mapToInt(Review::skill).average().orElse(0));
    }

    Score againstTheCoach() {
        int won = 0;
        int lost = 0;
        for (Review review : reviews) {
            int lead = review.game().points() - review.coachsGame().points();
            if (lead > 0) {
                won++;
            } else if (lead < 0) {
                lost++;
            }
        }
        return new Score(won, reviews.size() - won - lost, lost);
    }

    /** Returns the slip that cost tries in the most games. Making it again in one game counts no further. */
    Optional<Habit> habit() {
        Map<Slip, Integer> gamesWith = new EnumMap<>(Slip.class);
        for (Review review : reviews) {
            Set<Slip> slips = EnumSet.noneOf(Slip.class);
            for (Rating rating : review.ratings()) {
                Takeaway.of(rating).slip().ifPresent(slips::add);
            }
            slips.forEach(slip -> gamesWith.merge(slip, 1, Integer::sum));
        }
        return gamesWith.entrySet().stream()
                .map(counted -> new Habit(counted.getKey(), counted.getValue()))
                .filter(habit -> habit.games() >= FEWEST_FOR_A_HABIT)
                .max(Comparator.comparingInt(Habit::games));
    }

    /** The most played come first, of all the games. Those that were played equally often stay in alphabetical order. */
    List<Opener> openers() {
        SortedMap<String, Tally> byWord = new TreeMap<>();
        for (PastGame game : games) {
            String opener = game.guesses().stream().findFirst().orElse("");
            byWord.computeIfAbsent(opener, word -> new Tally(0)).addWithTries(game.entry());
        }
        List<Opener> openers = new ArrayList<>();
        byWord.forEach((word, tally) -> openers.add(new Opener(word, tally)));
        openers.sort(Comparator.comparingInt(opener -> -opener.games().played()));
        return openers.subList(0, Math.min(OPENERS_LISTED, openers.size()));
    }
}
