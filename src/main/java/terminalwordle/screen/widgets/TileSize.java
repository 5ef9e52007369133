package terminalwordle.screen.widgets;

/** The sizes that a tile comes in, largest first, and how each is drawn. */
public enum TileSize {
    LARGE(5, 3, 1, 0),
    NARROW(3, 3, 1, 0),
    SPACED(3, 1, 1, 1),
    COMPACT(3, 1, 1, 0),
    JOINED(3, 1, 0, 0),
    LETTER(1, 1, 1, 0),
    TEXT(1, 1, 0, 0);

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

    public int tilesIn(int columns) {
        return (columns + columnGap) / (width + columnGap);
    }

    public boolean tall() {
        return height > 1;
    }

    /** The place of one tile in a grid that starts at a box's corner. */
    public Box at(Box grid, int column, int row) {
        return new Box(grid.x() + column * (width + columnGap), grid.y() + row * (height + rowGap), width, height);
    }
}
