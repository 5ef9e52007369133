package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.messages.Report;

/** A tally of Wordles in words and bars. */
public final class TallyReport {
    public static final int BAR_WIDTH = 20;

    private static final String COLUMN_NAMES = "Played   Won     Streak   Best";
    private static final int PLAYED_COLUMNS = 9;
    private static final int WON_COLUMNS = 8;
    private static final int STREAK_COLUMNS = 9;

    private TallyReport() {}

    /** Returns the figures in one line, and under them the chart of tries with the latest game marked. */
    public static List<Report.Line> card(Tally tally) {

        List<Report.Line> lines = new ArrayList<>();
        lines.add(figures(tally));
        lines.addAll(chart(tally.distribution(), tally.lastTries(), BAR_WIDTH));
        return lines;
    }

    public static Report.Line figures(Tally tally) {
        return Report.Line.text(Raw.of("Played " + tally.played() + " · Won " + Text.percent(tally.shareWon())
                + " · Streak " + tally.currentStreak() + " · Best " + tally.maxStreak()));
    }

    /** Returns the figures in two lines. They stand under their names if the width allows. */
    public static List<Report.Line> table(Tally tally, int width) {
        if (width < COLUMN_NAMES.length()) {
            return List.of(
                    Report.Line.text(Raw.of("Played " + tally.played() + ", won " + Text.percent(tally.shareWon()))),
                    Report.Line.text(Raw.of("Streak " + tally.currentStreak() + ", best " + tally.maxStreak())));
        }
        String played = Text.padRight(Integer.toString(tally.played()), PLAYED_COLUMNS);
        String won = Text.padRight(Text.percent(tally.shareWon()), WON_COLUMNS);
        String streak = Text.padRight(Integer.toString(tally.currentStreak()), STREAK_COLUMNS);
        return List.of(
                Report.Line.text(Raw.of(COLUMN_NAMES)),
                Report.Line.heading(Raw.of(played + won + streak + tally.maxStreak())));
    }

    /**
     * Returns one bar for each number of tries.
     *
     * @param markedTries the number of tries whose bar is marked as the latest game's, or 0 to mark none
     */
    public static List<Report.Line> chart(List<Integer> counts, int markedTries, int barWidth) {
        int largest = Math.max(1, Collections.max(counts));
        int labelWidth = Integer.toString(counts.size()).length();
        List<Report.Line> lines = new ArrayList<>();
        for (int tries = 1; tries <= counts.size(); tries++) {
            int count = counts.get(tries - 1);
            int length = barLength(count, largest, barWidth);
            boolean marked = tries == markedTries;
            Report.Piece label = Report.words(Raw.of(Text.padLeft(tries, labelWidth) + " "));
            Report.Piece bar = new Report.Bar(length, Math.max(1, length), marked);
            Report.Piece figure = Report.words(Raw.of(" " + count));
            if (marked) {
                figure = Report.strong(Raw.of(" " + count + " < last"));
            }
            lines.add(Report.Line.of(label, bar, figure).spokenAs(Raw.of(sentenceOfABar(tries, count))));
        }
        return lines;
    }

    /** A listener is spared the bars that are empty. */
    private static List<String> sentenceOfABar(int tries, int count) {
        if (count == 0) {
            return List.of();
        }
        return List.of("In " + Text.count(tries, "try", "tries") + ": " + Text.count(count, "win"));
    }

    /** The length is rounded up, so that even a single game shows. */
    private static int barLength(int count, int largest, int barWidth) {
        return (int) Math.ceil((double) count * barWidth / largest);
    }

    /** Returns words such as {@code 12 games, won 92%, in 3.9 tries}. */
    static String results(Tally tally) {
        String games = Text.count(tally.played(), "game") + ", won " + Text.percent(tally.shareWon());
        if (tally.won() == 0) {
            return games;
        }
        return games + ", in " + Text.decimal(tally.averageTries(), 1) + " tries";
    }
}
