package terminalwordle.screen.widgets;

import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.terminal.Style;

/** Draws one tile or key into a box of one or three rows. */
public final class Tile {
    private Tile() {}

    public static void empty(Canvas canvas, Box box) {
        if (box.height() > 1) {
            canvas.outline(box, canvas.palette().faint(), false);
        } else {
            canvas.centre(box, 0, canvas.pick("·", "·", "."), canvas.palette().faint());
        }
    }

    /** A letter that has no colour yet. {@code popping} is the moment just after it was typed. */
    public static void typed(Canvas canvas, Box box, char letter, boolean popping) {
        if (box.height() > 1) {
            canvas.outline(box, Style.PLAIN, popping);
        }
        canvas.centre(
                box,
                box.height() / 2,
                Letters.upper(letter),
                popping && box.height() == 1 ? Canvas.STRONG.inReverse() : Canvas.STRONG);
    }

    public static void coloured(Canvas canvas, Box box, char letter, Mark mark) {
        filled(
                canvas,
                box,
                canvas.palette().face(letter, mark),
                canvas.palette().colorLetter(mark));
    }

    /** A face centred on a colour. A tall tile's top and bottom are part blocks, which make it square and leave a gap. */
    public static void filled(Canvas canvas, Box box, String face, Style style) {
        int margin = box.width() - face.length();
        String middle =
                margin >= 0 ? " ".repeat(margin / 2) + face + " ".repeat(margin - margin / 2) : face.substring(1, 2);
        canvas.write(box.x(), box.y() + box.height() / 2, middle, style);
        // A narrow outline would leave no room for the face.
        if (box.height() == 1 || (box.width() < 5 && !canvas.solid())) {
            return;
        }
        Style ink = canvas.palette().inkOf(style);
        if (!canvas.solid()) {
            canvas.outline(box, ink, false);
            return;
        }
        String cap = canvas.pick("▆", "▄", "");
        canvas.write(box.x(), box.y(), cap.repeat(box.width()), ink);
        // There is no upper three-quarter block, so the lower quarter is drawn in reverse.
        boolean half = cap.equals("▄");
        canvas.write(box.x(), box.y() + 2, (half ? "▀" : "▂").repeat(box.width()), half ? ink : ink.inReverse());
    }

    /** A tile turning over, from its typed side at 0 to its coloured side at 1. */
    public static void flipping(Canvas canvas, Box box, char letter, Mark mark, double progress) {
        Box middle = box.rows(box.height() / 2, 1);
        if (progress < 0.15) {
            typed(canvas, box, letter, false);
        } else if (progress < 0.35) {
            typed(canvas, middle, letter, false);
        } else if (progress < 0.6) {
            canvas.write(
                    middle.x(),
                    middle.y(),
                    canvas.pick("━", "─", "-").repeat(box.width()),
                    canvas.palette().faint());
        } else {
            coloured(canvas, progress < 0.85 ? middle : box, letter, mark);
        }
    }
}
