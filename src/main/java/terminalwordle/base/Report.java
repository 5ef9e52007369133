package terminalwordle.base;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Something to read, described once and drawn by each front end in its own way. */
public record Report(String title, List<Line> lines) {

    public sealed interface Piece {}

    public record Words(String text, boolean strong) implements Piece {}

    /** A guess in a table. */
    public record Guess(String word, List<Mark> marks) implements Piece {}

    /** A guess in running text, where its colours can be spelled out. */
    public record Example(String word, List<Mark> marks) implements Piece {}

    /** The heading over a column of linked guesses of some length, which each front end makes as wide as they are. */
    public record GuessHeading(int length) implements Piece {}

    /** A bar {@code length} cells long, in a track of {@code width} cells. */
    public record Bar(int length, int width, boolean marked) implements Piece {}

    /** An emoji square. The full screen paints its colour behind it, for fonts that lack it. */
    public record Square(String text, Mark mark) implements Piece {}

    /** Starts a line that the full screen can open, to another report. */
    public record Link(Supplier<Report> opened) implements Piece {}

    /** Rows that need some width, and the same told in lines for a window that lacks it. */
    public record Table(int width, List<Line> rows, List<Line> stacked) implements Piece {}

    /** Pieces side by side. A line of words alone is a paragraph, and may be wrapped. */
    public record Line(List<Piece> pieces) {
        public static final Line BLANK = new Line(List.of());

        public static Line of(Piece... pieces) {
            return new Line(List.of(pieces));
        }

        public static Line text(String text) {
            return of(words(text));
        }

        public static Line heading(String text) {
            return of(strong(text));
        }
    }

    public static Piece words(String text) {
        return new Words(text, false);
    }

    public static Piece strong(String text) {
        return new Words(text, true);
    }

    public static Report paragraphs(String title, String... paragraphs) {
        List<Line> lines = new ArrayList<>();
        for (String paragraph : paragraphs) {
            lines.add(Line.text(paragraph));
            lines.add(Line.BLANK);
        }
        return new Report(title, Lists.withoutLast(lines));
    }

    public Report followedBy(String paragraph) {
        return new Report(title, Lists.joined(lines, List.of(Line.BLANK, Line.text(paragraph))));
    }
}
