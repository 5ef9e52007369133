package terminalwordle.screen;

/** A rectangle of cells. */
record Box(int x, int y, int width, int height) {

    int right() {
        return x + width;
    }

    int bottom() {
        return y + height;
    }

    Box centre(int innerWidth, int innerHeight) {
        return new Box(x + (width - innerWidth) / 2, y + (height - innerHeight) / 2, innerWidth, innerHeight);
    }

    /** Some of the rows, at the full width. */
    Box rows(int from, int count) {
        return new Box(x, y + from, width, count);
    }
}
