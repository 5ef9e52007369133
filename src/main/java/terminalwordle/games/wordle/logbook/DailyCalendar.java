package terminalwordle.games.wordle.logbook;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.Report;
import terminalwordle.store.format.Entry;
import terminalwordle.words.Language;

/** The latest months side by side, with the tries of each day's daily. A game from elsewhere stands in for one not played here. */
record DailyCalendar(WordleScoreboard record, Language language, LocalDate today) {
    private static final int MONTHS = 3;
    private static final int DAYS_PER_WEEK = 7;
    private static final int MOST_WEEKS = 6;
    private static final int CELL_WIDTH = 3;
    private static final int MONTH_WIDTH = DAYS_PER_WEEK * CELL_WIDTH;
    private static final String GAP = "   ";

    /** A window that is too narrow for them all gets this month alone. */
    Report.Line table() {
        int width = MONTHS * (MONTH_WIDTH + GAP.length()) - GAP.length();
        return Report.Line.of(new Report.Table(months(MONTHS), months(1))).spokenAs(Raw.of(thisMonth()));
    }

    private String thisMonth() {
        int played = 0;
        int won = 0;
        for (int day = 1; day <= today.getDayOfMonth(); day++) {
            Optional<Entry> game = gameOf(today.withDayOfMonth(day));
            if (game.isPresent()) {
                played++;
            }
            if (game.isPresent() && game.get().won()) {
                won++;
            }
        }
        return "This month has " + Text.count(played, "day") + " with a daily or a logged game, of which you won "
                + won;
    }

    private Optional<Entry> gameOf(LocalDate date) {
        return record.dailyOf(Rules.STANDARD.in(language), Dailies.number(date))
                .or(() -> record.logged().on(date, language).stream().findFirst());
    }

    private List<Report.Line> months(int count) {
        List<YearMonth> months = new ArrayList<>();
        for (int back = count - 1; back >= 0; back--) {
            months.add(YearMonth.from(today).minusMonths(back));
        }
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(Raw.of(sideBySide(months, DailyCalendar::title))));
        lines.add(Report.Line.text(Raw.of(sideBySide(months, month -> " Mo Tu We Th Fr Sa Su"))));
        for (int week = 0; week < MOST_WEEKS; week++) {
            int row = week;
            String days = sideBySide(months, month -> week(month, row));
            if (!days.isEmpty()) {
                lines.add(Report.Line.text(Raw.of(days)));
            }
        }
        return lines;
    }

    private static String sideBySide(List<YearMonth> months, Function<YearMonth, String> part) {
        StringJoiner line = new StringJoiner(GAP);
        months.forEach(month -> line.add(Text.padRight(part.apply(month), MONTH_WIDTH)));
        return line.toString().stripTrailing();
    }

    private static String title(YearMonth month) {
        return " " + Text.month(month);
    }

    private String week(YearMonth month, int row) {
        LocalDate first = month.atDay(1);
        LocalDate monday = first.minusDays(first.getDayOfWeek().ordinal()).plusWeeks(row);
        StringBuilder cells = new StringBuilder();
        for (int day = 0; day < DAYS_PER_WEEK; day++) {
            LocalDate date = monday.plusDays(day);
            boolean shown = date.getMonth() == month.getMonth() && !date.isAfter(today);
            cells.append(Text.padLeft(shown ? result(date) : "", CELL_WIDTH));
        }
        return cells.toString();
    }

    private String result(LocalDate date) {
        Optional<Entry> game = gameOf(date);
        if (game.isEmpty()) {
            return "·";
        }
        if (game.get().won()) {
            return Integer.toString(game.get().score());
        }
        return "X";
    }
}
