package terminalwordle.decks;

import java.text.Normalizer;
import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.base.Widths;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.terminal.Style;
import terminalwordle.widgets.Box;
import terminalwordle.widgets.Canvas;
import terminalwordle.widgets.Tile;
import terminalwordle.widgets.TileSize;

/** Draws the first cards of a reading: each entry as the tiles that would be found, with its clue. */
record CardsView(DeckPreview preview, Canvas canvas) {
    private static final int CLUE_ROWS = 3;

    /** A card has its clue, a blank row and its entry inside its outline. */
    static final int BOX_ROWS = CLUE_ROWS + 4;

    /** The outline and a space stand on each side of a card's text. */
    private static final int BOX_MARGIN = 2;

    private static final int GAP = 2;

    void drawBoxes(Box area) {
        if (preview.cards().isEmpty()) {
            canvas.outline(area, canvas.palette().faint());
            drawWrapped(inside(area, 1, BOX_ROWS - 2), preview.obstacle().orElseThrow());
            return;
        }
        int width = (area.width() + 1) / DeckPreview.CARDS_SHOWN - 1;
        int x = area.centre(preview.cards().size() * (width + 1) - 1, 1).x();
        // The cards' tiles are all of one size, so that none seems to matter more.
        boolean wide = TileSize.SMALL.widthOf(longestEntry()) <= width - 2 * BOX_MARGIN;
        for (DeckPreview.Shown shown : preview.cards()) {
            Box box = new Box(x, area.y(), width, BOX_ROWS);
            canvas.outline(box, canvas.palette().faint());
            drawWrapped(inside(box, 1, CLUE_ROWS), clueOf(shown));
            Box entryRow = inside(box, BOX_ROWS - 2, 1);
            if (wide) {
                drawTiles(entryRow, entryOf(shown));
            } else {
                String band = band(shown, entryRow.width());
                canvas.centre(entryRow, 0, band, found());
            }
            x += width + 1;
        }
    }

    /** Draws a card in each row, for a window that has no room for boxes. */
    void drawRows(Box area) {
        if (preview.cards().isEmpty()) {
            drawWrapped(area, preview.obstacle().orElseThrow());
            return;
        }
        int entryWidth = Math.min(longestEntry() + 2, area.width() / 2);
        int clueRoom = area.width() - entryWidth - GAP;
        int clueWidth = 0;
        for (DeckPreview.Shown shown : preview.cards()) {
            clueWidth = Math.max(clueWidth, Math.min(clueRoom, canvas.widthOf(clueOf(shown))));
        }
        int x = area.centre(entryWidth + GAP + clueWidth, 1).x();
        int y = area.y();
        for (DeckPreview.Shown shown : preview.cards()) {
            String band = band(shown, entryWidth);
            canvas.write(x + entryWidth - Widths.of(band), y, band, found());
            canvas.write(x + entryWidth + GAP, y, As.cutTo(clueRoom, clueOf(shown)), Style.PLAIN);
            y++;
        }
    }

    private static Box inside(Box box, int row, int rows) {
        return new Box(box.x() + BOX_MARGIN, box.y() + row, box.width() - 2 * BOX_MARGIN, rows);
    }

    private int longestEntry() {
        return preview.cards().stream()
                .mapToInt(shown -> entryOf(shown).length())
                .max()
                .orElse(0);
    }

    /** Returns an entry with its accents, unless some letter would then not fit on a tile. */
    private static String entryOf(DeckPreview.Shown shown) {
        String written = Normalizer.normalize(shown.card().asked(), Normalizer.Form.NFC);
        return Widths.of(written) == written.length() ? written : shown.card().shape();
    }

    private static Message clueOf(DeckPreview.Shown shown) {
        return shown.card().clue().isEmpty() ? DeckSays.NO_CLUE_ON_THE_CARD : shown.clue();
    }

    private Style found() {
        return canvas.palette().colorLetter(Mark.GREEN);
    }

    /** Returns an entry in capitals, with a cell for each letter and a space at each end. */
    private String band(DeckPreview.Shown shown, int room) {
        Message entry = As.own(Letters.upper(entryOf(shown)));
        return " " + canvas.spelled(As.cutTo(room - 2, entry)) + " ";
    }

    private void drawTiles(Box row, String shape) {
        Box tiles = row.centre(TileSize.SMALL.widthOf(shape.length()), 1);
        for (int i = 0; i < shape.length(); i++) {
            Box tile = TileSize.SMALL.at(tiles, i, 0);
            char character = shape.charAt(i);
            if (!Character.isLetter(character)) {
                canvas.centre(tile, 0, As.own(String.valueOf(character)), Canvas.STRONG);
            } else {
                Tile.coloured(canvas, tile, character, Mark.GREEN);
            }
        }
    }

    /** Draws text in the middle of a box. What has no room is cut, and the last row then ends in dots. */
    private void drawWrapped(Box box, Message text) {
        List<String> lines = Text.wrap(canvas.spelled(text), box.width());
        int rows = Math.min(box.height(), lines.size());
        int top = (box.height() - rows + 1) / 2;
        for (int row = 0; row < rows; row++) {
            String line = lines.get(row);
            if (row == rows - 1) {
                String rest = String.join(" ", lines.subList(row, lines.size()));
                line = canvas.spelled(As.cutTo(box.width(), As.own(rest)));
            }
            canvas.centre(box, top + row, line, Style.PLAIN);
        }
    }
}
