package terminalwordle.games.hangman.coach;

import java.util.List;
import terminalwordle.messages.As;
import terminalwordle.messages.Column;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;

/** How a chance stands in the coach's tables: as a figure, or as a figure and a bar. */
public final class ChanceCells {
    private static final int BAR_WIDTH = 10;

    /** This is as wide as any chance. */
    public static final Message FIGURE = As.chanceInAColumn(1);

    /** This is as wide as any chance with its bar. */
    public static final Message FIGURE_AND_BAR = As.cells(List.of(FIGURE, Column.spaces(1 + BAR_WIDTH)));

    private ChanceCells() {}

    public static Report.Bar bar(double chance, boolean strong) {
        return new Report.Bar((int) Math.round(chance * BAR_WIDTH), BAR_WIDTH, strong);
    }
}
