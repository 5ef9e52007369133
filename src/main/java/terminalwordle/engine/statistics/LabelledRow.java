package terminalwordle.engine.statistics;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.messages.Report;

/** A row of the statistics as a person reads them. Every game uses it, so that their figures line up. */
public final class LabelledRow {
    private static final int LABEL_WIDTH = 19;
    private static final int FIGURES_WIDTH = 54;

    private LabelledRow() {}

    public static Report.Line of(String label, String figures) {
        List<Report.Line> wide = new ArrayList<>();
        String margin = Text.padRight(label, LABEL_WIDTH - 1) + " ";
        for (String line : Text.wrap(figures, FIGURES_WIDTH)) {
            wide.add(Report.Line.of(Report.strong(margin), Report.words(line)));
            margin = " ".repeat(margin.length());
        }
        Report.Line narrow = Report.Line.of(Report.strong(label + ": "), Report.words(figures));
        return Report.Line.of(new Report.Table(margin.length() + FIGURES_WIDTH, wide, List.of(narrow)));
    }
}
