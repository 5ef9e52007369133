package terminalwordle.screen.widgets;

import java.util.Collections;
import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.terminal.Style;

/** The on-screen keyboard, in one of several sizes. A key shows one mark for each board. */
public record Keyboard(int keyWidth, int keyHeight, int gap, int rowGap) {
    private static final int WIDEST_ROW = 10;
    private static final int ROW_WITH_ROOM = 7;

    public interface Marks {
        List<Mark> of(char letter);
    }

    public static Keyboard large() {
        return new Keyboard(5, 3, 1, 0);
    }

    public static Keyboard tall() {
        return new Keyboard(3, 3, 1, 0);
    }

    public static Keyboard roomy(int keyWidth) {
        return new Keyboard(keyWidth, 1, 1, 1);
    }

    public static Keyboard tight(int keyWidth) {
        return new Keyboard(keyWidth, 1, 1, 0);
    }

    public static Keyboard tiny(int keyWidth) {
        return new Keyboard(keyWidth, 1, 0, 0);
    }

    public static int keyWidthFor(int boards, Palette palette) {
        return boards == 1 ? 3 : palette.marked() ? 1 + boards : 4;
    }

    /** Caps that are one cell wide, or whose rows touch, run together; so unused keys go without. */
    private boolean bare() {
        return keyWidth == 1 || (keyHeight == 1 && rowGap == 0);
    }

    public int width() {
        return WIDEST_ROW * (keyWidth + gap) - gap;
    }

    public int height() {
        return 3 * (keyHeight + rowGap) - rowGap;
    }

    /** {@code editing} adds Enter and Delete beside the shortest row. */
    public void draw(Canvas canvas, Box area, Settings settings, boolean editing, Marks marks) {
        Box box = area.centre(width(), height());
        List<String> rows = settings.get(Setting.KEYBOARD).rows();
        for (int row = 0; row < rows.size(); row++) {
            String letters = rows.get(row);
            Box keys = box.rows(row * (keyHeight + rowGap), keyHeight)
                    .centre(letters.length() * (keyWidth + gap) - gap, keyHeight);
            for (int i = 0; i < letters.length(); i++) {
                Box key = new Box(keys.x() + i * (keyWidth + gap), keys.y(), keyWidth, keyHeight);
                drawKey(canvas, key, letters.charAt(i), marks.of(letters.charAt(i)));
                canvas.clickable(key, new KeyEvent.Typed(letters.charAt(i)));
            }
            if (editing && letters.length() <= ROW_WITH_ROOM && keyWidth > 1) {
                drawControl(
                        canvas, new Box(box.x(), keys.y(), keys.x() - gap - box.x(), keyHeight), "ENTER", Key.ENTER);
                drawControl(
                        canvas,
                        new Box(keys.right() + gap, keys.y(), box.right() - keys.right() - gap, keyHeight),
                        "DEL",
                        Key.BACKSPACE);
            }
        }
    }

    private void drawControl(Canvas canvas, Box box, String label, Key key) {
        Tile.filled(
                canvas,
                box,
                label.length() > Math.max(3, box.width() - 2) ? canvas.pick("↵", "ENT", "ENT") : label,
                bare() ? Canvas.STRONG : canvas.palette().colorLetter(Mark.NONE));
        canvas.clickable(box, key);
    }

    /**
     * A gray cap would stand out on a light background, so unless the background is known to be dark a spent key loses
     * its cap. On a bare keyboard it loses its letter.
     */
    private void drawSingleKey(Canvas canvas, Box key, char letter, Mark mark) {
        Palette palette = canvas.palette();
        if (bare() && mark == Mark.GRAY) {
            Tile.empty(canvas, key);
        } else if (bare() && mark == Mark.NONE) {
            canvas.centre(key, 0, Letters.upper(letter), Canvas.STRONG);
        } else if (mark == Mark.GRAY && palette.background() != Capabilities.Background.DARK) {
            canvas.centre(key, key.height() / 2, palette.face(letter, mark), Style.PLAIN);
        } else {
            Tile.coloured(canvas, key, letter, mark);
        }
    }

    private void drawKey(Canvas canvas, Box key, char letter, List<Mark> marks) {
        Palette palette = canvas.palette();
        if (Collections.frequency(marks, marks.get(0)) == marks.size()) {
            drawSingleKey(canvas, key, letter, marks.get(0));
        } else if (palette.marked()) {
            canvas.write(key.x(), key.y(), Letters.upper(letter), palette.colorLetter(Mark.NONE));
            for (int board = 0; board < marks.size(); board++) {
                String sign = String.valueOf(" -)]".charAt(marks.get(board).ordinal()));
                canvas.write(key.x() + 1 + board, key.y(), sign, palette.colorLetter(marks.get(board)));
            }
        } else {
            for (int cell = 0; cell < key.width(); cell++) {
                canvas.write(
                        key.x() + cell,
                        key.y(),
                        cell == 1 ? Letters.upper(letter) : " ",
                        palette.colorLetter(marks.get(cell * marks.size() / key.width())));
            }
        }
    }
}
