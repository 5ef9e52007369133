package terminalwordle.games.wordle.screen;

import java.util.List;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.Report;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.widgets.Box;
import terminalwordle.widgets.Canvas;
import terminalwordle.widgets.Chrome;
import terminalwordle.widgets.Remarks;
import terminalwordle.widgets.ReportLayout;
import terminalwordle.widgets.Tile;
import terminalwordle.widgets.TileSize;

/**
 * A board with the coach's notes beside it.
 *
 * @param row the guess that is being typed
 */
public record NotedBoard(Rules rules, List<Clue> clues, Clue row, RowLook look, List<Report.Line> notes) {
    private static final int ROWS = 6;
    private static final int WIDEST_NOTES = 46;
    private static final int TALLEST_NOTES = 14;

    /** Tiles give way to smaller ones rather than leave the notes fewer columns than this. */
    private static final int COMFORTABLE_NOTES = 36;

    /** Beside the smallest tiles, the notes make do with this many columns. */
    private static final int NARROWEST_NOTES = 14;

    private static final int WIDE_GAP = 4;
    private static final int NARROW_GAP = 1;

    /** How the row that is being typed looks. */
    public enum RowLook {
        LETTERS_ONLY,
        /** The earlier rows have only their letters too. */
        NO_COLOURS_YET,
        /** The row shows the colours that the player has given it, and a click on a tile means that tile's number key. */
        PAINTED
    }

    public void draw(Canvas canvas, Chrome chrome, Remarks remarks) {
        for (TileSize tile : TileSize.forBoards(canvas, rules.alphabet())) {
            if (fits(tile, canvas.window())) {
                drawWith(tile, canvas, chrome, remarks);
                return;
            }
        }
        int leastWidth = notesLeft(TileSize.SMALL) + NARROWEST_NOTES;
        Chrome.askForRoom(canvas, leastWidth, ROWS);
    }

    private boolean fits(TileSize tile, Box window) {
        int leastNotes = tile == TileSize.SMALL ? NARROWEST_NOTES : COMFORTABLE_NOTES;
        boolean highEnough = tile.heightOf(ROWS) <= freeRows(tile, window);
        return highEnough && notesWidth(tile, window) >= leastNotes;
    }

    private static int freeRows(TileSize tile, Box window) {
        return window.height() - LayoutChooser.chromeRows(tile);
    }

    /** Returns the column at which the notes start, counted from the left of the board. */
    private int notesLeft(TileSize tile) {
        int gap = tile.tall() ? WIDE_GAP : NARROW_GAP;
        return tile.widthOf(rules.length()) + gap;
    }

    private int notesWidth(TileSize tile, Box window) {
        return Math.min(WIDEST_NOTES, window.width() - notesLeft(tile));
    }

    private void drawWith(TileSize tile, Canvas canvas, Chrome chrome, Remarks remarks) {
        int notesWidth = notesWidth(tile, canvas.window());
        int notesHeight = Math.min(freeRows(tile, canvas.window()), TALLEST_NOTES);
        int height = Math.max(tile.heightOf(ROWS), notesHeight);
        Box body = chrome.draw(canvas, notesLeft(tile) + notesWidth, height);
        drawRows(canvas, tile, body);

        Box notesArea = new Box(body.x() + notesLeft(tile), body.y(), notesWidth, height);
        if (tile.tall()) {
            // The first row of a tall tile is only its edge.
            notesArea = notesArea.rows(1, height - 1);
        }
        int covered = chrome.rowsCovered(canvas, body, remarks);
        notesArea = notesArea.rows(covered, Math.max(0, notesArea.height() - covered));
        if (tile == TileSize.SMALL) {
            // Beside the smallest tiles, a remark that has no room is better left out than broken off.
            ReportLayout.ofWhatFits(canvas, notes, notesArea).draw(notesArea, 0);
        } else {
            new ReportLayout(canvas, notes, notesWidth).draw(notesArea, 0);
        }
        chrome.drawMessages(canvas, body, remarks);
    }

    /** When there are more rows than the board has, the earliest scroll out of view. */
    private void drawRows(Canvas canvas, TileSize tile, Box grid) {
        int rowsInUse = look == RowLook.NO_COLOURS_YET ? clues.size() : clues.size() + 1;
        int first = Math.max(0, rowsInUse - ROWS);
        for (int line = 0; line < ROWS; line++) {
            int number = first + line;
            for (int place = 0; place < rules.length(); place++) {
                Box box = tile.at(grid, place, line);
                if (number < clues.size() && look == RowLook.NO_COLOURS_YET) {
                    Tile.typed(canvas, box, clues.get(number).guess().charAt(place));
                } else if (number < clues.size()) {
                    drawGuessedTile(canvas, tile, box, number, place);
                } else if (number == clues.size()) {
                    drawTypingTile(canvas, tile, box, place);
                } else {
                    Tile.empty(canvas, box, tile);
                }
            }
        }
    }

    private void drawTypingTile(Canvas canvas, TileSize tile, Box box, int place) {
        if (place >= row.length()) {
            Tile.empty(canvas, box, tile);
        } else if (look == RowLook.PAINTED) {
            Tile.coloured(canvas, box, row.guess().charAt(place), row.mark(place));
        } else {
            Tile.typed(canvas, box, row.guess().charAt(place));
        }
        if (look == RowLook.PAINTED) {
            canvas.clickable(box, new KeyEvent.Typed('1' + place));
        }
    }

    private void drawGuessedTile(Canvas canvas, TileSize tile, Box box, int number, int place) {
        Clue clue = clues.get(number);
        if (tile.rowsTouch()) {
            Tile.inBand(canvas, box, clue.guess().charAt(place), clue.mark(place), number);
        } else {
            Tile.coloured(canvas, box, clue.guess().charAt(place), clue.mark(place));
        }
    }
}
