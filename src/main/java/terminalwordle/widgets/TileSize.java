package terminalwordle.widgets;

import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.words.alphabet.Alphabet;

/** The sizes that a tile comes in, largest first. */
public enum TileSize {
    HUGE(13, 7, 1, 0),
    BIG(11, 6, 1, 0),
    LARGE(9, 5, 1, 0),
    MEDIUM(5, 3, 0, 0),
    SPACED(3, 1, 0, 1),
    SLIM(1, 1, 1, 1),
    SMALL(3, 1, 0, 0),
    LETTER(1, 1, 1, 0),
    TEXT(1, 1, 0, 0);

    private static final int FEWEST_ROWS_FOR_LARGE_TILES = 25;

    private final int width;
    private final int height;
    private final int columnGap;
    private final int rowGap;

    TileSize(int width, int height, int columnGap, int rowGap) {
        this.width = width;
        this.height = height;
        this.columnGap = columnGap;
        this.rowGap = rowGap;
    }

    public int widthOf(int tiles) {
        return tiles * (width + columnGap) - columnGap;
    }

    public int heightOf(int rows) {
        return rows * (height + rowGap) - rowGap;
    }

    /** Returns how many tiles fit side by side in some columns. */
    public int tilesIn(int columns) {
        return (columns + columnGap) / (width + columnGap);
    }

    /** Lists the sizes that look square, and that the terminal can draw an alphabet's letters in. */
    public static List<TileSize> forBoards(Canvas canvas, Alphabet alphabet) {
        if (canvas.solid() && hasLargeLetters(canvas, alphabet)) {
            return List.of(HUGE, BIG, LARGE, MEDIUM, SPACED, SMALL);
        }
        return List.of(MEDIUM, SPACED, SMALL);
    }

    /** The font is read only when it must be. It is known to have a to z, and a low window has no use for it. */
    private static boolean hasLargeLetters(Canvas canvas, Alphabet alphabet) {
        if (Letters.allLetters(alphabet.letters())) {
            return true;
        }
        return canvas.window().height() >= FEWEST_ROWS_FOR_LARGE_TILES && LargeTile.canDraw(alphabet);
    }

    /** Whether its letter is drawn in half blocks. */
    public boolean large() {
        return height > MEDIUM.height;
    }

    /** Whether nothing parts one row of these tiles from the next. */
    public boolean rowsTouch() {
        return height == 1 && rowGap == 0;
    }

    public boolean tall() {
        return height > 1;
    }

    /** Returns the place of one tile in a grid that starts at a box's corner. */
    public Box at(Box grid, int column, int row) {
        int x = grid.x() + column * (width + columnGap);
        int y = grid.y() + row * (height + rowGap);
        return new Box(x, y, width, height);
    }
}
