package terminalwordle.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;

/** One page of the flipbook: a grid of cells. Whatever is drawn outside the grid is cut off. */
public final class Frame {
    private record Target(int x, int y, int width, int height, KeyEvent meaning) {}

    /** The squares of a shared result. Each is two chars long and two cells wide, so it takes one char to a cell. */
    private static final String SQUARES = "🟩🟨🟧🟦\u2B1B\uFE0F";

    private static final char FIRST_OF_SQUARES = '\u2B1B';

    private final Size size;
    private final char[] glyphs;
    private final Style[] styles;
    private final List<Target> targets = new ArrayList<>();

    public Frame(Size size) {
        this.size = size;
        glyphs = new char[size.columns() * size.rows()];
        styles = new Style[glyphs.length];
        Arrays.fill(glyphs, ' ');
        Arrays.fill(styles, Style.PLAIN);
    }

    public Size size() {
        return size;
    }

    public void write(int x, int y, String text, Style style) {
        if (y < 0 || y >= size.rows()) {
            return;
        }
        int start = y * size.columns() + x;
        int end = Math.min(text.length(), size.columns() - x);
        for (int i = Math.max(0, -x); i < end; i++) {
            char c = text.charAt(i);
            glyphs[start + i] = isOneCellWide(c) || isSquare(text, i) || isSquare(text, i - 1) ? c : '?';
            styles[start + i] = style;
        }
    }

    private static boolean isSquare(String text, int from) {
        return from >= 0 && from + 2 <= text.length() && SQUARES.indexOf(text.substring(from, from + 2)) % 2 == 0;
    }

    /** Everything else could move the cursor, or take more or less than its cell. */
    private static boolean isOneCellWide(char c) {
        return (c >= ' ' && c <= '~')
                || Letters.isNarrow(c)
                || (c >= '‐' && c <= '›' && (c < '\u2028' || c > '\u202F'))
                || (c >= '←' && c <= '⇿')
                || (c >= '─' && c <= '●');
    }

    public char glyph(int x, int y) {
        return glyphs[y * size.columns() + x];
    }

    /** What to send for a cell: all of a square for its first, nothing for its second, and ? for half of one. */
    String shown(int x, int y) {
        char glyph = glyph(x, y);
        if (glyph < FIRST_OF_SQUARES) {
            return String.valueOf(glyph);
        }
        return startsSquare(x, y) ? "" + glyph + glyph(x + 1, y) : x > 0 && startsSquare(x - 1, y) ? "" : "?";
    }

    private boolean startsSquare(int x, int y) {
        return x + 1 < size.columns() && isSquare("" + glyph(x, y) + glyph(x + 1, y), 0);
    }

    /** The next cell of a row that differs from another frame's, or the width. It runs uncompiled for the first frame, so it calls little. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    int nextChange(Frame other, int from, int y) {
        int start = y * size.columns();
        int end = start + size.columns();
        for (int cell = start + from; cell < end; cell++) {
            // Half of a square may have changed through its neighbour.
            boolean sameGlyph = glyphs[cell] < FIRST_OF_SQUARES
                    ? glyphs[cell] == other.glyphs[cell]
                    : shown(cell - start, y).equals(other.shown(cell - start, y));
            if (!sameGlyph || (styles[cell] != other.styles[cell] && !styles[cell].equals(other.styles[cell]))) {
                return cell - start;
            }
        }
        return end - start;
    }

    public Style style(int x, int y) {
        return styles[y * size.columns() + x];
    }

    public String line(int y) {
        return new String(glyphs, y * size.columns(), size.columns());
    }

    /** Makes a click inside a rectangle mean a key. */
    public void clickable(int x, int y, int width, int height, KeyEvent meaning) {
        targets.add(new Target(x, y, width, height, meaning));
    }

    /** Forgets what was clickable, for a panel that covers it. */
    public void clearClickables() {
        targets.clear();
    }

    public Optional<KeyEvent> meaningOf(KeyEvent.Click click) {
        for (Target target : targets) {
            int x = click.column() - 1 - target.x();
            int y = click.row() - 1 - target.y();
            if (x >= 0 && x < target.width() && y >= 0 && y < target.height()) {
                return Optional.of(target.meaning());
            }
        }
        return Optional.empty();
    }
}
