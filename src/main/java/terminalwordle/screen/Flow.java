package terminalwordle.screen;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.play.Report;
import terminalwordle.terminal.Style;
import terminalwordle.wordle.Clue;
import terminalwordle.wordle.Mark;
import terminalwordle.words.Lists;
import terminalwordle.words.Text;

/** A report laid out for a width: its pieces run left to right, and wrap where they must. */
final class Flow {
    private record Span(String text, Style style) {}

    private final Canvas canvas;
    private final int room;
    private final List<List<Span>> rows = new ArrayList<>();
    private int used;
    private int widest;

    Flow(Canvas canvas, List<Report.Line> lines, int room) {
        this.canvas = canvas;
        this.room = Math.max(1, room);
        for (Report.Line line : lines) {
            newRow();
            for (Report.Piece piece : line.pieces()) {
                add(piece);
            }
        }
    }

    int width() {
        return widest;
    }

    int height() {
        return rows.size();
    }

    void draw(Box box, int firstRow) {
        for (int row = 0; row < box.height() && firstRow + row < rows.size(); row++) {
            int x = box.x();
            for (Span span : rows.get(firstRow + row)) {
                canvas.write(x, box.y() + row, span.text(), span.style());
                x += span.text().length();
            }
        }
    }

    private void add(Report.Piece piece) {
        Palette palette = canvas.palette();
        if (piece instanceof Report.Words words) {
            addWords(canvas.spelled(words.text()), words.strong() ? Canvas.STRONG : Style.PLAIN);
        } else if (piece instanceof Report.Guess guess) {
            addTiles(guess.clue());
        } else if (piece instanceof Report.Example example) {
            addTiles(example.clue());
        } else if (piece instanceof Report.GuessHeading heading) {
            addWhole(Text.padRight("Guess", 3 * heading.length()), Canvas.STRONG);
        } else if (piece instanceof Report.Bar bar) {
            Style ink = bar.marked() ? palette.inkOf(palette.colorLetter(Mark.GREEN)) : palette.faint();
            addWhole(canvas.pick("▆", "█", "#").repeat(bar.length()), ink);
            addWhole(canvas.pick("·", "·", ".").repeat(bar.width() - bar.length()), palette.faint());
        }
    }

    private void addTiles(Clue clue) {
        Palette palette = canvas.palette();
        for (int place = 0; place < clue.length(); place++) {
            addWhole(palette.face(clue.guess().charAt(place), clue.mark(place)), palette.colorLetter(clue.mark(place)));
        }
    }

    private void addWords(String text, Style style) {
        if (used + text.length() <= room) {
            append(text, style);
            return;
        }
        int space = text.lastIndexOf(' ', room - used);
        if (used > 0) {
            append(text.substring(0, Math.max(0, space)), style);
        }
        boolean fresh = used == 0;
        for (String line : Text.wrap(fresh ? text : text.substring(space + 1), room)) {
            if (!fresh) {
                newRow();
            }
            fresh = false;
            append(line, style);
        }
    }

    private void addWhole(String text, Style style) {
        if (used > 0 && used + text.length() > room) {
            newRow();
        }
        append(text.substring(0, Math.min(text.length(), room)), style);
    }

    private void append(String text, Style style) {
        Lists.last(rows).add(new Span(text, style));
        used += text.length();
        widest = Math.max(widest, used);
    }

    private void newRow() {
        rows.add(new ArrayList<>());
        used = 0;
    }
}
