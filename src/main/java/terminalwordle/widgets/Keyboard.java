package terminalwordle.widgets;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Mark;
import terminalwordle.messages.Message;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.alphabet.KeyboardLayout;

/**
 * The on-screen keyboard, in one of several sizes. A key shows one mark for each board.
 *
 * @param rows the letters of each row of keys
 * @param gap the blank columns between two keys
 * @param rowGap the blank rows between two rows of keys
 */
public record Keyboard(List<String> rows, int keyWidth, int keyHeight, int gap, int rowGap) {
    public static final Message ABOUT_THE_SIGNS = WidgetsSays.SIGNS_ON_THE_KEYS;

    private static final int FEWEST_COLUMNS = 10;
    private static final int FEWEST_ROWS = 3;
    private static final int USUAL_KEY_WIDTH = 3;
    private static final int LARGE_KEY_WIDTH = 5;
    private static final int HUGE_KEY_WIDTH = 9;
    private static final int TALL_KEY_HEIGHT = 3;
    private static final int WIDE_KEY_HEIGHT = 2;

    /** Enter and Delete together take the room of this many keys. */
    private static final int KEYS_FOR_CONTROLS = 3;

    /** Tells what each board knows of a letter, in the order in which the boards are read. */
    public interface Marks {
        List<Mark> of(char letter);
    }

    /** Returns the smallest keyboard that shows an alphabet. The other sizes are made from it. */
    public static Keyboard of(Alphabet alphabet, Settings settings) {
        // Unless the player has chosen a layout, the alphabet picks its own.
        Optional<KeyboardLayout> layout = Optional.empty();
        if (settings.chosen().containsKey(Setting.KEYBOARD)) {
            layout = Optional.of(settings.get(Setting.KEYBOARD));
        }
        return new Keyboard(alphabet.keyboard(layout), 1, 1, 0, 0);
    }

    /** Returns a keyboard whose keys have two columns for each of four boards. */
    public Keyboard huge() {
        return new Keyboard(rows, HUGE_KEY_WIDTH, TALL_KEY_HEIGHT, 1, 0);
    }

    public Keyboard large() {
        return new Keyboard(rows, LARGE_KEY_WIDTH, TALL_KEY_HEIGHT, 1, 0);
    }

    /** Returns a keyboard whose keys have a row for the letter, and half a row under it for the boards' colours. */
    public Keyboard wide() {
        return new Keyboard(rows, LARGE_KEY_WIDTH, WIDE_KEY_HEIGHT, 1, 0);
    }

    public Keyboard tall() {
        return new Keyboard(rows, USUAL_KEY_WIDTH, TALL_KEY_HEIGHT, 1, 0);
    }

    /** Returns a keyboard whose keys are one row high, with gaps between both the keys and the rows. */
    public Keyboard roomy(int width) {
        return new Keyboard(rows, width, 1, 1, 1);
    }

    /** Returns a keyboard whose keys are one row high, with gaps between the keys only. */
    public Keyboard tight(int width) {
        return new Keyboard(rows, width, 1, 1, 0);
    }

    /** Returns a keyboard whose keys are one row high, with no gaps. */
    public Keyboard tiny(int width) {
        return new Keyboard(rows, width, 1, 0, 0);
    }

    /** Whether each board's mark has to be a sign, in a cell of its own. */
    public static boolean needsSigns(Canvas canvas) {
        return canvas.palette().marked() || !canvas.solid();
    }

    /** Returns the columns that a key of one row needs for its letter, and for the marks of boards that stand so. */
    public static int keyWidthFor(int boards, int across, Canvas canvas) {
        int marks = needsSigns(canvas) ? boards : across;
        return Math.max(USUAL_KEY_WIDTH, 1 + marks);
    }

    public int width() {
        int keys = Math.max(FEWEST_COLUMNS, rows.get(shortestRow()).length() + KEYS_FOR_CONTROLS);
        for (String row : rows) {
            keys = Math.max(keys, row.length());
        }
        return widthOf(keys);
    }

    public int height() {
        return heightOf(Math.max(FEWEST_ROWS, rows.size()));
    }

    private int widthOf(int keys) {
        return keys * (keyWidth + gap) - gap;
    }

    private int heightOf(int keyRows) {
        return keyRows * (keyHeight + rowGap) - rowGap;
    }

    /** Of several rows that are equally short, this finds the lowest. */
    private int shortestRow() {
        int shortest = 0;
        for (int row = 1; row < rows.size(); row++) {
            if (rows.get(row).length() <= rows.get(shortest).length()) {
                shortest = row;
            }
        }
        return shortest;
    }

    /** Draws the letters for a game of one board. */
    public void drawLetters(Canvas canvas, Box area, Alphabet alphabet, Marks marks) {
        drawLetters(canvas, area, alphabet, marks, 1);
    }

    /** Draws the letters. A key's marks lie as the boards do, of which {@code across} stand side by side. */
    public void drawLetters(Canvas canvas, Box area, Alphabet alphabet, Marks marks, int across) {
        for (int row = 0; row < rows.size(); row++) {
            String letters = rows.get(row);
            Box keys = lettersBox(area, row);
            for (int i = 0; i < letters.length(); i++) {
                char letter = letters.charAt(i);
                Box box = new Box(keys.x() + i * (keyWidth + gap), keys.y(), keyWidth, keyHeight);
                keycap(canvas, box).drawLetter(alphabet.shown(letter), marks.of(letter), across);
                canvas.clickable(box, new KeyEvent.Typed(letter));
            }
        }
    }

    /** Draws Enter and Delete at the two ends of the shortest row. Keys of one column leave no room for them. */
    public void drawControls(Canvas canvas, Box area) {
        if (keyWidth <= 1) {
            return;
        }
        Box row = rowBox(area, shortestRow());
        int room = lettersBox(area, shortestRow()).x() - gap - row.x();

        Box enter = new Box(row.x(), row.y(), room, keyHeight);
        keycap(canvas, enter).drawLabel(enterLabel(canvas, room));
        canvas.clickable(enter, Key.ENTER);

        Box delete = new Box(row.right() - room, row.y(), room, keyHeight);
        keycap(canvas, delete).drawLabel(canvas.spelled(WidgetsSays.SHORT_DELETE_CAP));
        canvas.clickable(delete, Key.BACKSPACE);
    }

    /** The whole word needs a free cell on each side. */
    private static String enterLabel(Canvas canvas, int room) {
        String whole = canvas.spelled(WidgetsSays.ENTER_CAP);
        if (room >= whole.length() + 2) {
            return whole;
        }
        String shortened = canvas.spelled(WidgetsSays.SHORT_ENTER_CAP);
        return canvas.pick("↵", shortened, shortened);
    }

    private Box rowBox(Box area, int row) {
        Box keyboard = area.centre(width(), heightOf(rows.size()));
        return keyboard.rows(row * (keyHeight + rowGap), keyHeight);
    }

    private Box lettersBox(Box area, int row) {
        int letters = rows.get(row).length();
        return rowBox(area, row).centre(widthOf(letters), keyHeight);
    }

    private Keycap keycap(Canvas canvas, Box box) {
        boolean rowsTouch = keyHeight == 1 && rowGap == 0;
        boolean crowded = keyWidth == 1 || rowsTouch;
        return new Keycap(canvas, box, crowded);
    }
}
