package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;

/** Wordle's counts as a person reads them: a row for each group of games, and one chart for all the standard ones. */
record Overview(List<Group> groups, Tally standardGames) {
    /** With bars of this length, the table and the chart fit a page of 80 columns together. */
    private static final int BAR_WIDTH = 12;

    Report.Line table() {
        if (groups.isEmpty()) {
            return Report.Line.labelled(RecordSays.WORDLE, RecordSays.NO_GAMES);
        }
        List<FigureTable.Row> rows = new ArrayList<>();
        List<Report.Line> inWords = new ArrayList<>();
        rows.add(FigureTable.Row.ofHeadings(
                Message.NONE, RecordSays.GAMES, RecordSays.WON, RecordSays.TRIES, RecordSays.STREAK, RecordSays.BEST));
        for (Group counted : groups) {
            Group group = counted.withoutBorrowedStreaks();
            rows.add(new FigureTable.Row(
                    group.label(), Lists.joined(FigureTable.results(group.games()), streaks(group))));
            inWords.add(Report.Line.labelled(group.label(), inWords(group)));
        }
        return new FigureTable(rows).beside(chart(BAR_WIDTH), inWords, chart(TallyReport.BAR_WIDTH));
    }

    private static List<FigureTable.Cell> streaks(Group group) {
        if (!group.kind().ofSingleGames()) {
            return List.of(FigureTable.Cell.EMPTY, FigureTable.Cell.EMPTY);
        }
        return List.of(cell(group.current()), cell(group.best()));
    }

    private static FigureTable.Cell cell(Group.Streak streak) {
        return new FigureTable.Cell(As.count(streak.length()), streak.imported() > 0);
    }

    private static Message inWords(Group group) {
        Message results = TallyReport.results(group.games());
        if (!group.kind().ofSingleGames()) {
            return results;
        }
        return As.commas(List.of(results, currentStreak(group), bestStreak(group.best())));
    }

    private static Message currentStreak(Group group) {
        Group.Streak streak = group.current();
        Message length = As.count(streak.length());
        if (streak.length() == 0) {
            return Message.NONE;
        }
        if (streak.imported() > 0) {
            return RecordSays.STREAK_WITH_IMPORTED_DAYS.with(length, As.count(streak.imported()));
        }
        if (group.kind() == Group.Kind.OTHER) {
            return RecordSays.STREAK_OF_WINS.with(length);
        }
        return RecordSays.STREAK_OF_DAYS.with(length);
    }

    private static Message bestStreak(Group.Streak streak) {
        if (streak.length() == 0) {
            return Message.NONE;
        }
        if (streak.imported() > 0) {
            return RecordSays.BEST_STREAK_WITH_IMPORTED_DAYS.with(As.count(streak.length()));
        }
        return RecordSays.BEST_STREAK.with(As.count(streak.length()));
    }

    private List<Report.Line> chart(int barWidth) {
        if (!standardGames.hasAnAverage()) {
            return List.of();
        }
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(RecordSays.STANDARD_WINS));
        lines.addAll(TallyReport.brightChart(standardGames.distribution(), barWidth));
        if (!oneRowHasTheAverage()) {
            lines.add(Report.Line.text(RecordSays.AVERAGE_TRIES.with(TallyReport.averageTries(standardGames))));
        }
        return lines;
    }

    private boolean oneRowHasTheAverage() {
        return groups.stream().anyMatch(group -> group.games().distribution().equals(standardGames.distribution()));
    }
}
