package terminalwordle.games.scrabble;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Report;

/** The points of each hand in a series, with a column for a hand and a row for a player. */
record SeriesTable(ScrabbleGame game) {
    private static final int COLUMN_WIDTH = 6;

    /** Returns no lines for a series of one hand. Of a long series, it shows the hands around the one in play. */
    List<Report.Line> lines(int width) {
        int hands = game.setup().hands();
        if (hands == 1) {
            return List.of();
        }
        int columns = Math.min(hands, (width - HandScores.NAME_WIDTH) / COLUMN_WIDTH);
        int first = Math.max(0, game.rounds().size() - columns);
        List<Report.Line> lines = new ArrayList<>();
        lines.add(row("Hand", first, columns, hand -> Integer.toString(hand + 1)));
        lines.add(row("You", first, columns, this::playersPoints));
        if (game.setup().versus()) {
            lines.add(row("Computer", first, columns, this::computersPoints));
        }
        return lines;
    }

    private static Report.Line row(String name, int first, int columns, IntFunction<String> cell) {
        StringBuilder cells = new StringBuilder();
        for (int hand = first; hand < first + columns; hand++) {
            cells.append(Text.padLeft(cell.apply(hand), COLUMN_WIDTH));
        }
        return Report.Line.of(
                Report.strong(Raw.of(Text.padRight(name, HandScores.NAME_WIDTH))),
                Report.words(Raw.of(cells.toString())));
    }

    private String playersPoints(int hand) {
        if (hand >= game.rounds().size()) {
            return HandScores.NO_POINTS_YET;
        }
        return Integer.toString(game.rounds().get(hand).score());
    }

    private String computersPoints(int hand) {
        if (hand >= game.rounds().size() || game.rounds().get(hand).computer().isEmpty()) {
            return HandScores.NO_POINTS_YET;
        }
        return Integer.toString(game.rounds().get(hand).computerScore());
    }
}
