package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;

/**
 * Rows of figures under headings, which a chart may stand beside. Each column is as wide as its widest cell.
 *
 * @param rows the headings come first
 */
record FigureTable(List<Row> rows) {
    private static final Message SPACE = TallyReport.SPACE;
    private static final Message STAR = As.typed("*");
    private static final Message BEFORE_THE_CHART = As.typed("   ");

    /** A starred figure refers to the footnote. */
    record Cell(Message figure, boolean starred) {
        static final Cell EMPTY = of(Message.NONE);

        static Cell of(Message figure) {
            return new Cell(figure, false);
        }
    }

    /** Every row of a table has the same number of cells. */
    record Row(Message label, List<Cell> cells) {
        static Row ofHeadings(Message label, Message... headings) {
            Message apartFromTheNext = As.cells(List.of(label, SPACE));
            return new Row(
                    apartFromTheNext, Arrays.stream(headings).map(Cell::of).toList());
        }
    }

    /** Returns the cells for a tally's games, the share that were won, and the tries that a win took. */
    static List<Cell> results(Tally tally) {
        Cell tries = Cell.EMPTY;
        if (tally.hasAnAverage()) {
            tries = Cell.of(TallyReport.averageTries(tally));
        }
        return List.of(Cell.of(As.count(tally.played())), Cell.of(As.chance(tally.shareWon())), tries);
    }

    /** Returns the rows and any footnote, which are all equally wide. */
    private List<Report.Line> lines() {
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(headings()));
        for (Row row : rows.subList(1, rows.size())) {
            lines.add(Report.Line.of(Report.strong(label(row)), Report.words(figures(row))));
        }
        if (rows.stream().flatMap(row -> row.cells().stream()).anyMatch(Cell::starred)) {
            lines.add(Report.Line.text(As.rightIn(List.of(headings()), RecordSays.FOOTNOTE.with(STAR))));
        }
        return lines;
    }

    /**
     * Returns the table with a chart at its right. A narrower window gets a chart above the table. One that is too narrow
     * even for that gets the rows in words and then the chart, and so does a listener.
     */
    Report.Line beside(List<Report.Line> chart, List<Report.Line> inWords, List<Report.Line> chartAlone) {
        List<Report.Line> table = lines();
        if (chart.isEmpty()) {
            return Report.Line.of(new Report.Table(table, inWords));
        }
        Report.Table narrow = new Report.Table(stacked(chartAlone, table), stacked(inWords, chartAlone));
        return Report.Line.of(new Report.Table(sideBySide(table, chart), List.of(Report.Line.of(narrow))));
    }

    private static List<Report.Line> stacked(List<Report.Line> upper, List<Report.Line> lower) {
        return Lists.joined(Lists.plus(upper, Report.Line.BLANK), lower);
    }

    private List<Report.Line> sideBySide(List<Report.Line> table, List<Report.Line> chart) {
        List<Report.Line> lines = new ArrayList<>();
        for (int row = 0; row < Math.max(table.size(), chart.size()); row++) {
            List<Report.Piece> pieces = new ArrayList<>();
            if (row < table.size()) {
                pieces.addAll(table.get(row).pieces());
            } else {
                pieces.add(Report.words(As.leftIn(List.of(headings()), Message.NONE)));
            }
            if (row < chart.size()) {
                pieces.add(Report.words(BEFORE_THE_CHART));
                pieces.addAll(chart.get(row).pieces());
            }
            lines.add(new Report.Line(pieces));
        }
        return lines;
    }

    private Message headings() {
        return As.cells(List.of(label(rows.get(0)), figures(rows.get(0))));
    }

    private Message label(Row row) {
        return As.leftIn(rows.stream().map(Row::label).toList(), row.label());
    }

    /** A star stands in the gap after its figure, so that the digits stay in line. */
    private Message figures(Row row) {
        List<Message> parts = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            Cell cell = row.cells().get(column);
            parts.add(SPACE);
            parts.add(As.rightIn(figuresIn(column), cell.figure()));
            parts.add(cell.starred() ? STAR : SPACE);
        }
        return As.cells(parts);
    }

    private List<Message> figuresIn(int column) {
        return rows.stream().map(row -> row.cells().get(column).figure()).toList();
    }
}
