package terminalwordle.messages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import terminalwordle.base.Lists;
import terminalwordle.base.Mark;

/** Something to read, described once and drawn by each front end in its own way. */
public record Report(String title, List<Line> lines) {

    /** A part of a line. */
    public sealed interface Piece {}

    /** Plain text, which stands out if it is strong. */
    public record Words(String text, boolean strong) implements Piece {}

    /** A guess in a table. */
    public record Guess(String word, List<Mark> marks) implements Piece {}

    /** A guess in running text, where its colours can be spelled out. */
    public record Example(String word, List<Mark> marks) implements Piece {}

    /**
     * The heading over a column of linked guesses. Each front end makes it as wide as it draws a guess of this length.
     */
    public record GuessHeading(int length) implements Piece {}

    /** A bar {@code length} cells long, in a track of {@code width} cells. A marked bar stands out from the others. */
    public record Bar(int length, int width, boolean marked) implements Piece {}

    /** An emoji square. The full screen paints its colour behind it, for fonts that lack it. */
    public record Square(String text, Mark mark) implements Piece {}

    /** A line that starts with this piece can be opened in the full screen, and then shows another report. */
    public record Link(Supplier<Report> opened) implements Piece {}

    /** Takes as much room as a link does, so that a heading lines up with the linked rows under it. */
    public record LinkMargin() implements Piece {}

    /**
     * A table in two forms.
     *
     * @param width the number of cells that the rows need
     * @param stacked the same facts in lines of text, for a window that is too narrow for the rows
     */
    public record Table(int width, List<Line> rows, List<Line> stacked) implements Piece {}

    /**
     * Pieces side by side. A line of words alone is a paragraph, and may be wrapped.
     *
     * @param spoken the sentences that a listener gets instead, where the pieces mean something only to the eye
     */
    public record Line(List<Piece> pieces, Optional<List<String>> spoken) {
        public static final Line BLANK = new Line(List.of());

        public Line(List<Piece> pieces) {
            this(pieces, Optional.empty());
        }

        public static Line of(Piece... pieces) {
            return new Line(List.of(pieces));
        }

        public static Line text(String text) {
            return of(words(text));
        }

        public static Line heading(String text) {
            return of(strong(text));
        }

        public Line spokenAs(String sentence) {
            return spokenAs(List.of(sentence));
        }

        public Line spokenAs(List<String> sentences) {
            return new Line(pieces, Optional.of(sentences));
        }

        /** Returns a line that a listener does not get at all, such as the key to a chart. */
        public Line unspoken() {
            return spokenAs(List.of());
        }
    }

    public static Piece words(String text) {
        return new Words(text, false);
    }

    public static Piece strong(String text) {
        return new Words(text, true);
    }

    /** Makes a report of text alone, with a blank line between the paragraphs. */
    public static Report paragraphs(String title, String... paragraphs) {
        List<Line> lines = new ArrayList<>();
        for (String paragraph : paragraphs) {
            lines.add(Line.text(paragraph));
            lines.add(Line.BLANK);
        }
        return new Report(title, Lists.withoutLast(lines));
    }

    public Report followedBy(String paragraph) {
        List<Line> ending = List.of(Line.BLANK, Line.text(paragraph));
        return new Report(title, Lists.joined(lines, ending));
    }
}
