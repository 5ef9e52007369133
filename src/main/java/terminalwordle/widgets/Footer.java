package terminalwordle.widgets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.terminal.Style;
import terminalwordle.words.alphabet.Alphabet;

/** The bottom line, which names the keys that work now. */
public final class Footer {
    public static final Hint MENU = new Hint(WidgetsSays.TAB, WidgetsSays.MENU, Optional.of(Key.TAB));
    public static final Hint HELP = new Hint(As.key('?'), WidgetsSays.HELP, Optional.of(Key.F1));
    public static final Hint HINT = new Hint(As.typed("F2"), WidgetsSays.HINT, Optional.of(Key.F2));
    public static final Hint CLOSE = new Hint(WidgetsSays.ESC, WidgetsSays.CLOSE, Optional.of(Key.ESCAPE));

    public static final Hint QUIT = new Hint(WidgetsSays.CTRL_C, WidgetsSays.QUIT, Optional.empty());

    private static final int GAP = 3;
    private static final int NARROW_GAP = 2;
    private static final int COLUMNS_FOR_THE_FULL_GAP = 60;

    /**
     * A key, and a word or two for what it does.
     *
     * @param meaning the key that a click on the hint counts as, if it can be clicked
     */
    public record Hint(Message key, Message action, Optional<KeyEvent> meaning) {
        int width(Canvas canvas) {
            return canvas.widthOf(key) + 1 + canvas.widthOf(action);
        }

        boolean tellsOfTheRest() {
            return WidgetsSays.MENU.equals(action) || WidgetsSays.HELP.equals(action);
        }
    }

    private Footer() {}

    public static Hint enter(Message action) {
        return new Hint(WidgetsSays.ENTER, action, Optional.of(Key.ENTER));
    }

    public static Hint typed(Message key, char character, Message action) {
        return new Hint(key, action, Optional.of(new KeyEvent.Typed(character)));
    }

    public static Hint keys(Message keys, Message action) {
        return new Hint(keys, action, Optional.empty());
    }

    /** Returns a hint on how to type the letters that a keyboard may lack, or no hint if the alphabet has none. */
    public static List<Hint> standIns(Alphabet alphabet) {
        StringBuilder symbols = new StringBuilder();
        StringBuilder letters = new StringBuilder();
        for (String standIn : alphabet.standIns()) {
            symbols.append(standIn.charAt(0));
            letters.append(Letters.upper(standIn.charAt(1)));
        }
        if (symbols.isEmpty()) {
            return List.of();
        }
        return List.of(keys(As.typed(symbols.toString()), As.own(letters.toString())));
    }

    public static Hint upDown(Canvas canvas, Message action) {
        return keys(arrows(canvas, "↑↓", WidgetsSays.UP_AND_DOWN), action);
    }

    public static Hint leftRight(Canvas canvas, Message action) {
        return keys(arrows(canvas, "←→", WidgetsSays.LEFT_AND_RIGHT), action);
    }

    public static Hint left(Canvas canvas, Message action) {
        return new Hint(arrows(canvas, "←", WidgetsSays.LEFT), action, Optional.of(Key.LEFT));
    }

    public static Hint right(Canvas canvas, Message action) {
        return new Hint(arrows(canvas, "→", WidgetsSays.RIGHT), action, Optional.of(Key.RIGHT));
    }

    private static Message arrows(Canvas canvas, String signs, Message names) {
        if (canvas.ascii()) {
            return names;
        }
        return As.typed(signs);
    }

    /**
     * Hints get their room in order, and any that does not fit is dropped. The way to quit is always shown. So are the menu
     * and the help, which tell of all the rest, unless the window is narrow.
     */
    public static void draw(Canvas canvas, List<Hint> hints) {
        Box row = canvas.window().rows(canvas.window().height() - 1, 1);
        boolean roomy = row.width() >= COLUMNS_FOR_THE_FULL_GAP && widthOf(hints, canvas) < row.width();
        int gap = roomy ? GAP : NARROW_GAP;
        BitSet fitting = new BitSet();
        int width = QUIT.width(canvas);
        for (int place : inTheOrderOfTheirClaims(hints, row)) {
            int wider = width + gap + hints.get(place).width(canvas);
            if (wider < row.width()) {
                fitting.set(place);
                width = wider;
            }
        }
        List<Hint> kept = new ArrayList<>();
        for (int place = 0; place < hints.size(); place++) {
            if (fitting.get(place)) {
                kept.add(hints.get(place));
            }
        }
        kept.add(QUIT);
        canvas.clear(row);
        int x = Math.max(0, (row.width() - width) / 2);
        for (Hint hint : kept) {
            drawHint(canvas, new Box(x, row.y(), hint.width(canvas), 1), hint);
            x += hint.width(canvas) + gap;
        }
    }

    /** Returns the hints' places in their list. */
    private static List<Integer> inTheOrderOfTheirClaims(List<Hint> hints, Box row) {
        boolean narrow = row.width() < COLUMNS_FOR_THE_FULL_GAP;
        List<Integer> first = new ArrayList<>();
        List<Integer> later = new ArrayList<>();
        for (int place = 0; place < hints.size(); place++) {
            if (!narrow && hints.get(place).tellsOfTheRest()) {
                first.add(place);
            } else {
                later.add(place);
            }
        }
        first.addAll(later);
        return first;
    }

    private static int widthOf(List<Hint> hints, Canvas canvas) {
        int width = QUIT.width(canvas);
        for (Hint hint : hints) {
            width += GAP + hint.width(canvas);
        }
        return width;
    }

    private static void drawHint(Canvas canvas, Box box, Hint hint) {
        canvas.write(box.x(), box.y(), hint.key(), Canvas.STRONG);
        canvas.write(box.right() - canvas.widthOf(hint.action()), box.y(), hint.action(), Style.PLAIN);
        if (hint.meaning().isPresent()) {
            canvas.clickable(box, hint.meaning().get());
        }
    }
}
