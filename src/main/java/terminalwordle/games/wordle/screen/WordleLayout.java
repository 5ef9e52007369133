package terminalwordle.games.wordle.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.screen.widgets.Box;
import terminalwordle.screen.widgets.Canvas;
import terminalwordle.screen.widgets.Chrome;
import terminalwordle.screen.widgets.Keyboard;
import terminalwordle.screen.widgets.Palette;
import terminalwordle.screen.widgets.TileSize;

/**
 * How the boards and the keyboard share a window.
 *
 * @param rows the rows of each board that show at once
 * @param across the boards side by side
 * @param beside whether the keyboard stands beside the boards, not below them
 */
record WordleLayout(Rules rules, TileSize tile, int rows, int across, Keyboard keyboard, boolean beside) {
    private static final int FEWEST_ROWS = 6;
    private static final int FEWEST_ROWS_OF_SEVERAL = 3;

    /** The handsomest layout that fits. Showing every row matters most, then large tiles, then a large keyboard. */
    static Optional<WordleLayout> fitting(Rules rules, Canvas canvas) {
        Box window = canvas.window();
        for (int rows = rules.tries(); rows >= fewestRows(rules); rows--) {
            for (TileSize tile :
                    List.of(TileSize.LARGE, TileSize.NARROW, TileSize.SPACED, TileSize.COMPACT, TileSize.JOINED)) {
                for (WordleLayout layout : arrangements(rules, tile, rows, canvas)) {
                    if (layout.width(true) <= window.width()
                            && layout.height() + Chrome.CRAMPED_ROWS <= window.height()) {
                        return Optional.of(layout);
                    }
                }
            }
        }
        return Optional.empty();
    }

    static WordleLayout smallest(Rules rules, Palette palette) {
        Keyboard keyboard = Keyboard.tiny(Keyboard.keyWidthFor(rules.boards(), palette));
        return new WordleLayout(
                rules, TileSize.JOINED, fewestRows(rules), Math.min(2, rules.boards()), keyboard, false);
    }

    private static int fewestRows(Rules rules) {
        return Math.min(rules.tries(), rules.boards() > 2 ? FEWEST_ROWS_OF_SEVERAL : FEWEST_ROWS);
    }

    private static List<WordleLayout> arrangements(Rules rules, TileSize tile, int rows, Canvas canvas) {
        Palette palette = canvas.palette();
        boolean tallKeys = tile.tall() && rules.boards() == 1 && canvas.solid();
        int keyWidth = Keyboard.keyWidthFor(rules.boards(), palette);
        List<WordleLayout> layouts = new ArrayList<>();
        for (int across = rules.boards(); across >= Math.min(2, rules.boards()); across /= 2) {
            if (tallKeys && tile == TileSize.LARGE) {
                layouts.add(new WordleLayout(rules, tile, rows, across, Keyboard.large(), false));
            }
            if (tallKeys) {
                layouts.add(new WordleLayout(rules, tile, rows, across, Keyboard.tall(), false));
                layouts.add(new WordleLayout(rules, tile, rows, across, Keyboard.tall(), true));
            }
            layouts.add(new WordleLayout(rules, tile, rows, across, Keyboard.roomy(keyWidth), false));
            layouts.add(new WordleLayout(rules, tile, rows, across, Keyboard.roomy(keyWidth), true));
            layouts.add(new WordleLayout(rules, tile, rows, across, Keyboard.tight(keyWidth), false));
            if (tile == TileSize.SPACED && rules.boards() == 1 && !palette.marked()) {
                layouts.add(new WordleLayout(rules, tile, rows, across, Keyboard.roomy(1), true));
            }
            if (!tile.tall()) {
                layouts.add(new WordleLayout(rules, tile, rows, across, Keyboard.tiny(keyWidth), false));
            }
        }
        return layouts;
    }

    /** {@code squeezed} gives the least width; otherwise the gaps are generous. */
    int width(boolean squeezed) {
        return beside
                ? boardsWidth(squeezed) + (squeezed ? 2 : 5) + keyboard.width()
                : Math.max(boardsWidth(squeezed), keyboard.width());
    }

    int height() {
        boolean tiniest = keyboard.gap() == 0;
        return beside
                ? Math.max(boardsHeight(), keyboard.height())
                : boardsHeight() + (tiniest ? 0 : 1) + keyboard.height();
    }

    private int boardGap(boolean squeezed) {
        return squeezed ? 1 : 5;
    }

    private int boardsWidth(boolean squeezed) {
        return across * (tile.widthOf(rules.length()) + boardGap(squeezed)) - boardGap(squeezed);
    }

    private int boardsHeight() {
        return rules.boards() / across * (tile.heightOf(rows) + 1) - 1;
    }

    Box board(Box body, int number) {
        boolean squeezed = body.width() < width(false);
        int left = beside ? body.x() : body.centre(boardsWidth(squeezed), 0).x();
        int width = tile.widthOf(rules.length());
        int height = tile.heightOf(rows);
        return new Box(
                left + number % across * (width + boardGap(squeezed)),
                body.y() + number / across * (height + 1),
                width,
                height);
    }

    Box keyboardArea(Box body) {
        return beside
                ? new Box(body.right() - keyboard.width(), body.y(), keyboard.width(), body.height())
                : body.rows(body.height() - keyboard.height(), keyboard.height());
    }
}
