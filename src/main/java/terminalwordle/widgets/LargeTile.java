package terminalwordle.widgets;

import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.terminal.Style;
import terminalwordle.words.Resources;
import terminalwordle.words.alphabet.Alphabet;

/** A tile whose letter is drawn in half blocks. It is as many pixels high as its box is wide. */
final class LargeTile {
    private static final List<String> FONT = Resources.lines("fonts/tiles.txt");
    private static final int LETTER_WIDTH = 5;

    /** A tile needs to be this many pixels high for all seven rows of a letter. */
    private static final int ROOM_FOR_ALL_ROWS = 11;

    private LargeTile() {}

    static Pixels outlined(Box box, int border, char letter) {
        Pixels tile = new Pixels(box.width(), box.width());
        tile.outline(border);
        return lettered(tile, box.width(), letter, Style.DEFAULT);
    }

    /** The outline has a gap in the middle of each side. */
    static Pixels broken(Box box, int border, char letter) {
        int size = box.width();
        Pixels tile = new Pixels(size, size);
        tile.outline(border);
        tile.clear(size / 2, 0, 1, size);
        tile.clear(0, size / 2, size, 1);
        return lettered(tile, size, letter, Style.DEFAULT);
    }

    static Pixels filled(Box box, char letter, Style style) {
        Pixels tile = new Pixels(box.width(), box.width());
        tile.fill(0, 0, box.width(), box.width(), style.background());
        return lettered(tile, box.width(), letter, style.foreground());
    }

    private static Pixels lettered(Pixels tile, int size, char letter, int colour) {
        List<String> rows = pixelsToFit(letter, size);
        int left = (size - LETTER_WIDTH) / 2;
        int top = (size - rows.size()) / 2;
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0; x < row.length(); x++) {
                if (row.charAt(x) == '#') {
                    tile.fill(left + x, top + y, 1, 1, colour);
                }
            }
        }
        return tile;
    }

    /** A smaller tile leaves out the letter's third row and its fifth. */
    private static List<String> pixelsToFit(char letter, int size) {
        List<String> rows = pixelsOf(letter);
        if (size >= ROOM_FOR_ALL_ROWS || rows.isEmpty()) {
            return rows;
        }
        return List.of(rows.get(0), rows.get(1), rows.get(3), rows.get(5), rows.get(6));
    }

    static boolean canDraw(Alphabet alphabet) {
        for (char letter : alphabet.letters().toCharArray()) {
            if (pixelsOf(letter).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Returns a letter's seven rows, with # for each pixel of ink, or no rows if the font lacks the letter. */
    private static List<String> pixelsOf(char letter) {
        String label = Letters.upper(letter) + " ";
        for (String line : FONT) {
            if (line.startsWith(label)) {
                return Text.split(line.substring(label.length()), ' ');
            }
        }
        return List.of();
    }
}
