package terminalwordle.output;

import java.util.List;
import java.util.StringJoiner;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.messages.Report;
import terminalwordle.settings.Settings;

/** Spells a report as lines of text, in the characters that the player's settings allow. */
public final class ReportText {
    private final boolean ascii;
    private final Squares squares;

    public ReportText(Settings settings) {
        ascii = settings.ascii();
        squares = Squares.of(settings);
    }

    /** Returns a whole report under its title, with no line end after the last line. */
    public String of(Report report) {
        String text = report.title() + "\n" + joined(report.lines());
        return text.stripTrailing();
    }

    String of(Report.Line line) {
        StringBuilder text = new StringBuilder();
        for (Report.Piece piece : line.pieces()) {
            text.append(spell(piece));
        }
        return text.toString().stripTrailing();
    }

    private String joined(List<Report.Line> lines) {
        StringJoiner text = new StringJoiner("\n");
        for (Report.Line line : lines) {
            text.add(of(line));
        }
        return text.toString();
    }

    private String spell(Report.Piece piece) {
        if (piece instanceof Report.Words words) {
            return words.text();
        }
        if (piece instanceof Report.Guess guess) {
            return guessInTable(guess);
        }
        if (piece instanceof Report.Example example) {
            return guessInText(example);
        }
        if (piece instanceof Report.GuessHeading heading) {
            return headingOverGuesses(heading.length());
        }
        if (piece instanceof Report.Bar bar) {
            return bar(bar);
        }
        if (piece instanceof Report.Square square) {
            return square.text();
        }
        if (piece instanceof Report.Link || piece instanceof Report.LinkMargin) {
            // Only the full screen can follow a link.
            return "";
        }
        if (piece instanceof Report.Table table) {
            return joined(table.rows());
        }
        throw new IllegalStateException("nobody spells " + piece);
    }

    private String guessInTable(Report.Guess guess) {
        if (ascii) {
            return guess.word() + " " + Mark.pattern(guess.marks());
        }
        return guess.word() + " " + squares.bare(guess.marks());
    }

    private String guessInText(Report.Example guess) {
        String colours = squares.row(guess.word(), guess.marks());
        if (ascii) {
            // The colours in words name each letter already.
            return colours;
        }
        return Letters.upper(guess.word()) + " " + colours;
    }

    /** The heading is as wide as a word, a space and the word's colours. An emoji square takes two cells. */
    private String headingOverGuesses(int letters) {
        int cellsPerColour = ascii ? 1 : 2;
        return Text.padRight("Guess", letters + 1 + letters * cellsPerColour);
    }

    private String bar(Report.Bar bar) {
        int empty = bar.width() - bar.length();
        if (ascii) {
            return "#".repeat(bar.length()) + " ".repeat(empty);
        }
        return "█".repeat(bar.length()) + "░".repeat(empty);
    }
}
