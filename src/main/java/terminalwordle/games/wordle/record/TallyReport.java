package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;

/** A tally of Wordles in words and bars. */
public final class TallyReport {
    public static final int BAR_WIDTH = 20;

    static final Message SPACE = As.typed(" ");
    static final int DECIMALS_OF_TRIES = 2;

    private static final int PLAYED_WIDTH = 8;
    private static final int WON_WIDTH = 7;
    private static final int STREAK_WIDTH = 8;

    private TallyReport() {}

    /** Returns the figures in one line, and under them the chart of tries with the latest game marked. */
    public static List<Report.Line> card(Tally tally) {
        List<Report.Line> lines = new ArrayList<>();
        lines.add(figures(tally));
        lines.addAll(chart(tally.distribution(), tally.lastTries(), BAR_WIDTH));
        return lines;
    }

    public static Report.Line figures(Tally tally) {
        return Report.Line.text(RecordSays.FIGURES.with(
                As.count(tally.played()),
                As.chance(tally.shareWon()),
                As.count(tally.currentStreak()),
                As.count(tally.maxStreak())));
    }

    /** Returns the figures in two rows. They stand under their names where there is room. */
    public static Report.Line table(Tally tally) {
        Message played = As.count(tally.played());
        Message won = As.chance(tally.shareWon());
        Message streak = As.count(tally.currentStreak());
        Message best = As.count(tally.maxStreak());
        List<Report.Line> underTheirNames = List.of(
                Report.Line.text(inColumns(RecordSays.PLAYED, RecordSays.WON, RecordSays.STREAK, RecordSays.BEST)),
                Report.Line.heading(inColumns(played, won, streak, best)));
        List<Report.Line> inWords = List.of(
                Report.Line.text(RecordSays.PLAYED_AND_WON.with(played, won)),
                Report.Line.text(RecordSays.STREAK_AND_BEST.with(streak, best)));
        return Report.Line.of(new Report.Table(underTheirNames, inWords));
    }

    private static Message inColumns(Message played, Message won, Message streak, Message best) {
        return As.spaced(List.of(
                under(RecordSays.PLAYED, PLAYED_WIDTH, played),
                under(RecordSays.WON, WON_WIDTH, won),
                under(RecordSays.STREAK, STREAK_WIDTH, streak),
                best));
    }

    private static Message under(Message heading, int leastWidth, Message cell) {
        return As.leftIn(List.of(heading), As.leftIn(leastWidth, cell));
    }

    /**
     * Returns one bar for each number of tries.
     *
     * @param markedTries the number of tries whose bar is marked as the latest game's, or 0 to mark none
     */
    public static List<Report.Line> chart(List<Integer> counts, int markedTries, int barWidth) {
        return chart(counts, markedTries, barWidth, tries -> tries == markedTries);
    }

    /** Returns a chart that has no latest game to point to, so all of its bars are bright. */
    static List<Report.Line> brightChart(List<Integer> counts, int barWidth) {
        return chart(counts, 0, barWidth, tries -> true);
    }

    private static List<Report.Line> chart(List<Integer> counts, int markedTries, int barWidth, IntPredicate bright) {
        int largest = Math.max(1, Collections.max(counts));
        int labelWidth = Integer.toString(counts.size()).length();
        List<Report.Line> lines = new ArrayList<>();
        for (int tries = 1; tries <= counts.size(); tries++) {
            int count = counts.get(tries - 1);
            int length = barLength(count, largest, barWidth);
            boolean marked = tries == markedTries;
            Report.Piece label = Report.words(As.cells(List.of(As.rightIn(labelWidth, As.count(tries)), SPACE)));
            Report.Piece bar = new Report.Bar(length, Math.max(1, length), bright.test(tries));
            Message wins = marked ? RecordSays.WINS_WITH_THE_LAST.with(As.count(count)) : As.count(count);
            Report.Piece figure = new Report.Words(As.cells(List.of(SPACE, wins)), marked);
            lines.add(Report.Line.of(label, bar, figure).spokenAs(sentenceOfABar(tries, count)));
        }
        return lines;
    }

    /** A listener is spared the bars that are empty. */
    private static List<Message> sentenceOfABar(int tries, int count) {
        if (count == 0) {
            return List.of();
        }
        return List.of(RecordSays.WINS_IN_TRIES.with(As.count(tries), As.count(count)));
    }

    /** The length is rounded up, so that even a single game shows. */
    private static int barLength(int count, int largest, int barWidth) {
        return (int) Math.ceil((double) count * barWidth / largest);
    }

    /** Returns words such as {@code 12 games, won 92%, in 3.91 tries}. */
    static Message results(Tally tally) {
        Message games = As.count(tally.played());
        Message won = As.chance(tally.shareWon());
        if (!tally.hasAnAverage()) {
            return RecordSays.RESULTS.with(games, won);
        }
        return RecordSays.RESULTS_WITH_TRIES.with(games, won, averageTries(tally));
    }

    static Message averageTries(Tally tally) {
        return As.decimal(tally.averageTries(), DECIMALS_OF_TRIES);
    }
}
