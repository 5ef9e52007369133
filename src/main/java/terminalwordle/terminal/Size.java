package terminalwordle.terminal;

/** A window's size in cells. */
public record Size(int columns, int rows) {
    /** No screen is laid out larger, so a wild report cannot use up the memory. */
    private static final int LARGEST = 1000;

    /** Terminals that do not know their size report zero. */
    public static Size reported(int columns, int rows) {
        return new Size(columns <= 0 ? 80 : Math.min(columns, LARGEST), rows <= 0 ? 24 : Math.min(rows, LARGEST));
    }
}
