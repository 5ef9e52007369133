package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.games.wordle.review.Rating;
import terminalwordle.games.wordle.review.Review;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;

/** The coach's part of the statistics: its findings, and under them the openers beside the skill of the latest games. */
record RecentPlayReport(RecentPlay play) {
    private static final int GAMES_CHARTED = 6;
    private static final int CHART_COLUMNS = 2;
    private static final int BAR_WIDTH = 10;
    private static final int SKILL_WIDTH = 2;
    private static final Message BETWEEN_COLUMNS = As.typed("   ");

    List<Report.Line> lines() {
        if (play.gamesRated() == 0) {
            return List.of();
        }
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.labelled(RecordSays.SKILL, skill()));
        lines.add(Report.Line.labelled(RecordSays.AGAINST_THE_COACH, againstTheCoach()));
        if (play.gamesRated() >= RecentPlay.FEWEST_FOR_A_HABIT) {
            lines.add(Report.Line.labelled(RecordSays.HABIT_TO_MEND, habit()));
        }
        lines.add(Report.Line.BLANK);
        lines.add(openersAndSkills());
        return lines;
    }

    private Message skill() {
        RecentPlay.Skill skill = play.skill();
        Message average = As.count(skill.average());
        Message games = As.count(skill.games());
        if (skill.earlier().isEmpty()) {
            return RecordSays.SKILL_SO_FAR.with(average, games);
        }
        Message earlier = As.count(skill.earlier().getAsLong());
        return switch (skill.trend()) {
            case UP -> RecordSays.SKILL_UP.with(average, games, earlier);
            case DOWN -> RecordSays.SKILL_DOWN.with(average, games, earlier);
            case STEADY -> RecordSays.SKILL_STEADY.with(average, games);
        };
    }

    private Message againstTheCoach() {
        RecentPlay.Score score = play.againstTheCoach();
        return RecordSays.SCORE_AGAINST_THE_COACH.with(
                As.count(score.won()), As.count(score.drawn()), As.count(score.lost()), As.count(play.gamesRated()));
    }

    private Message habit() {
        Optional<RecentPlay.Habit> habit = play.habit();
        if (habit.isEmpty()) {
            return RecordSays.NO_HABIT.with(As.count(RecentPlay.FEWEST_FOR_A_HABIT));
        }
        return RecordSays.HABIT_IN_GAMES.with(
                habit.get().slip().habit(), As.count(habit.get().games()));
    }

    private Report.Line openersAndSkills() {
        List<FigureTable.Row> rows = new ArrayList<>();
        List<Report.Line> inWords = new ArrayList<>();
        rows.add(FigureTable.Row.ofHeadings(RecordSays.OPENER, RecordSays.GAMES, RecordSays.WON, RecordSays.TRIES));
        inWords.add(Report.Line.heading(RecordSays.YOUR_OPENERS));
        for (RecentPlay.Opener opener : play.openers()) {
            Message word = As.word(opener.word());
            rows.add(new FigureTable.Row(word, FigureTable.results(opener.games())));
            inWords.add(Report.Line.labelled(word, TallyReport.results(opener.games())));
        }
        return new FigureTable(rows).beside(skillsIn(CHART_COLUMNS), inWords, skillsIn(1));
    }

    /** The games run down one column, and then down the next. */
    private List<Report.Line> skillsIn(int columns) {
        List<Review> latest = play.newestFirst().stream().limit(GAMES_CHARTED).toList();
        int rows = GAMES_CHARTED / columns;
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(RecordSays.LATEST_SKILLS));
        for (int row = 0; row < Math.min(rows, latest.size()); row++) {
            List<Report.Piece> pieces = new ArrayList<>();
            List<Message> spoken = new ArrayList<>();
            for (int game = row; game < latest.size(); game += rows) {
                Review review = latest.get(game);
                if (game > row) {
                    pieces.add(Report.words(BETWEEN_COLUMNS));
                }
                pieces.addAll(bar(review));
                spoken.add(RecordSays.SKILL_OF_A_GAME.with(As.word(review.game().answer()), As.count(review.skill())));
            }
            lines.add(new Report.Line(pieces).spokenAs(spoken));
        }
        return lines;
    }

    private static List<Report.Piece> bar(Review review) {
        int skill = review.skill();
        Message label = As.spaced(List.of(As.word(review.game().answer()), As.rightIn(SKILL_WIDTH, As.count(skill))));
        int length = Math.round((float) skill * BAR_WIDTH / Rating.TOP_SCORE);
        return List.of(Report.words(label), Report.words(TallyReport.SPACE), new Report.Bar(length, BAR_WIDTH, true));
    }
}
