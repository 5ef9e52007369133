package terminalwordle.output;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.messages.Report;
import terminalwordle.messages.Voice;

/** Spells a report as lines of text for the eye. */
public final class ReportText {
    private static final int GAP_AFTER_A_LABEL = 2;

    private final Voice voice;

    public ReportText(Voice voice) {
        this.voice = voice;
    }

    /** Returns a whole report under its title, with no line end after the last line. */
    public String of(Report report) {
        String text = voice.say(report.title()) + "\n" + String.join("\n", of(report.lines()));
        return text.stripTrailing();
    }

    List<String> of(List<Report.Line> lines) {
        int labelWidth = Report.labelWidth(lines, voice) + GAP_AFTER_A_LABEL;
        List<String> texts = new ArrayList<>();
        for (Report.Line line : lines) {
            StringBuilder text = new StringBuilder();
            for (Report.Piece piece : line.pieces()) {
                text.append(spell(piece, labelWidth));
            }
            texts.add(text.toString().stripTrailing());
        }
        return texts;
    }

    private String spell(Report.Piece piece, int labelWidth) {
        if (piece instanceof Report.Words words) {
            return voice.say(words.text());
        }
        if (piece instanceof Report.Labelled row) {
            return Text.padRight(voice.say(row.label()), labelWidth) + voice.say(row.text());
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
            return String.join("\n", of(table.rows()));
        }
        throw new IllegalStateException("nobody spells " + piece);
    }

    private String guessInTable(Report.Guess guess) {
        if (voice.ascii()) {
            return guess.word() + " " + Mark.pattern(guess.marks());
        }
        return guess.word() + " " + voice.say(As.squares(guess.marks()));
    }

    private String guessInText(Report.Example guess) {
        String colours = voice.say(As.colours(guess.word(), guess.marks()));
        if (voice.ascii()) {
            // The colours in words name each letter already.
            return colours;
        }
        return Letters.upper(guess.word()) + " " + colours;
    }

    /** The heading is as wide as a word, a space and the word's colours. An emoji square takes two cells. */
    private String headingOverGuesses(int letters) {
        int cellsPerColour = voice.ascii() ? 1 : 2;
        return Text.padRight("Guess", letters + 1 + letters * cellsPerColour);
    }

    private String bar(Report.Bar bar) {
        int empty = bar.width() - bar.length();
        if (voice.ascii()) {
            return "#".repeat(bar.length()) + " ".repeat(empty);
        }
        return "█".repeat(bar.length()) + "░".repeat(empty);
    }
}
