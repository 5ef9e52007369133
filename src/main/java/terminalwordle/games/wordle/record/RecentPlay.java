package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.games.wordle.puzzle.PastGame;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.review.Rating;
import terminalwordle.games.wordle.review.Review;
import terminalwordle.games.wordle.review.Reviewer;
import terminalwordle.games.wordle.review.Slip;
import terminalwordle.games.wordle.review.Takeaway;
import terminalwordle.messages.Report;
import terminalwordle.words.WordLists;

/** The coach's part of the statistics. It rates the latest standard games, which takes a moment. */
final class RecentPlay {
    private static final int GAMES_RATED = 30;
    private static final int GAMES_CHARTED = 12;
    private static final int OPENERS_LISTED = 4;
    private static final int BAR_WIDTH = 20;
    private static final int SKILL_COLUMNS = 3;

    /** With fewer games than this, the two halves of them are too small to show a trend. */
    private static final int FEWEST_FOR_A_TREND = 6;

    /** A smaller change of skill is chance. */
    private static final int REAL_CHANGE = 3;

    private final List<PastGame> games;
    private final List<Review> reviews = new ArrayList<>();

    /** The games are the standard ones that count, oldest first. */
    RecentPlay(List<PastGame> games) {
        this.games = games;
        Reviewer reviewer = new Reviewer(WordLists.builtIn());
        for (PastGame game : Lists.lastFew(games, GAMES_RATED)) {
            game.puzzle().filter(Puzzle::over).ifPresent(puzzle -> reviews.add(reviewer.review(puzzle.wordle())));
        }
    }

    /** Returns the trend of skill, the score against the coach, and the habit to mend. */
    List<Report.Line> findings() {
        if (reviews.isEmpty()) {
            return List.of();
        }
        return List.of(
                Report.Line.labelled(Raw.of("Skill"), Raw.of(trend())),
                Report.Line.labelled(Raw.of("Against the coach"), Raw.of(againstTheCoach())),
                Report.Line.labelled(Raw.of("Habit to mend"), Raw.of(commonestSlip())));
    }

    private String trend() {
        if (reviews.size() < FEWEST_FOR_A_TREND) {
            return skillOf(reviews) + " of 99 in " + Text.count(reviews.size(), "game");
        }
        int half = reviews.size() / 2;
        long earlier = skillOf(reviews.subList(0, reviews.size() - half));
        long later = skillOf(Lists.lastFew(reviews, half));
        String now = later + " of 99 in your last " + half + " games, ";
        if (later >= earlier + REAL_CHANGE) {
            return now + "up from " + earlier;
        }
        if (later <= earlier - REAL_CHANGE) {
            return now + "down from " + earlier;
        }
        return now + "much as before";
    }

    private static long skillOf(List<Review> some) {
        return Math.round(some.stream().mapToInt(Review::skill).average().orElse(0));
    }

    private String againstTheCoach() {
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
        int drawn = reviews.size() - won - lost;
        return won + " won, " + drawn + " drawn, " + lost + " lost, of " + Text.count(reviews.size(), "recent game");
    }

    private String commonestSlip() {
        Map<Slip, Integer> counts = new EnumMap<>(Slip.class);
        for (Review review : reviews) {
            for (Rating rating : review.ratings()) {
                Takeaway.of(rating).slip().ifPresent(slip -> counts.merge(slip, 1, Integer::sum));
            }
        }
        if (counts.isEmpty()) {
            return "none has cost you tries";
        }
        Map.Entry<Slip, Integer> commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
        return Raw.text(commonest.getKey().habit()) + " (" + Text.count(commonest.getValue(), "time") + ")";
    }

    /** Returns the chart of skill and the table of openers. */
    List<Report.Line> charts() {
        if (reviews.isEmpty()) {
            return List.of();
        }
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.BLANK);
        lines.add(Report.Line.heading(Raw.of("Skill in recent games, from 0 to 99, oldest first")));
        for (Review review : Lists.lastFew(reviews, GAMES_CHARTED)) {
            int skill = review.skill();
            String label = review.game().answer() + Text.padLeft(skill, SKILL_COLUMNS) + " ";
            lines.add(Report.Line.of(
                    Report.words(Raw.of(label)),
                    new Report.Bar(skill * BAR_WIDTH / Rating.TOP_SCORE, BAR_WIDTH, true)));
        }
        lines.add(Report.Line.text(Raw.of("The drill sets the positions where you lost most.")));
        return Lists.joined(lines, openerLines());
    }

    /** The most played openers come first, and those that were played equally often stay in alphabetical order. */
    private List<Report.Line> openerLines() {
        SortedMap<String, Tally> openers = new TreeMap<>();
        for (PastGame game : games) {
            String opener = game.guesses().stream().findFirst().orElse("");
            openers.computeIfAbsent(opener, word -> new Tally(0)).addWithTries(game.entry());
        }
        List<Map.Entry<String, Tally>> sorted = new ArrayList<>(openers.entrySet());
        sorted.sort(Comparator.comparingInt(opener -> -opener.getValue().played()));
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.BLANK);
        lines.add(Report.Line.heading(Raw.of("Your openers")));
        for (Map.Entry<String, Tally> opener : sorted.subList(0, Math.min(OPENERS_LISTED, sorted.size()))) {
            lines.add(Report.Line.text(Raw.of(opener.getKey() + "  " + TallyReport.results(opener.getValue()))));
        }
        return lines;
    }
}
