package terminalwordle.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Supplier;
import terminalwordle.play.Report;
import terminalwordle.play.Squares;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.TextFiles;
import terminalwordle.words.Letters;
import terminalwordle.words.Problem;
import terminalwordle.words.Text;

/** Lines of UTF-8, whatever the locale. Nothing is sent until it is flushed, so a move is saved before it shows. */
public final class Output {

    /** Ends the program quietly: nobody is reading any more, or nobody is typing. */
    public static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final OutputStream stream;
    private final Supplier<Settings> settings;
    private final StringBuilder pending = new StringBuilder();

    public Output(OutputStream stream, Supplier<Settings> settings) {
        this.stream = stream;
        this.settings = settings;
    }

    public boolean ascii() {
        return settings.get().on(Setting.ASCII);
    }

    public Squares squares() {
        return Squares.of(settings.get());
    }

    public void print(String text) {
        pending.append(ascii() ? Text.ascii(text) : text);
    }

    public void line(String text) {
        print(text + "\n");
    }

    public void blankLine() {
        line("");
    }

    public void report(Report report) {
        line(report.title());
        lines(report.lines());
    }

    public void lines(List<Report.Line> lines) {
        for (Report.Line line : lines) {
            StringBuilder text = new StringBuilder();
            line.pieces().forEach(piece -> text.append(spelled(piece)));
            line(text.toString().stripTrailing());
        }
    }

    private String spelled(Report.Piece piece) {
        if (piece instanceof Report.Guess guess) {
            return guess.clue().guess() + " " + squares().compact(guess.clue());
        }
        if (piece instanceof Report.Example example) {
            return (ascii() ? "" : Letters.upper(example.clue().guess()) + " ")
                    + squares().row(example.clue());
        }
        if (piece instanceof Report.GuessHeading heading) {
            return Text.padRight("Guess", heading.length() * (ascii() ? 2 : 3) + 1);
        }
        if (piece instanceof Report.Bar bar) {
            return (ascii() ? "#" : "█").repeat(bar.length())
                    + (ascii() ? " " : "░").repeat(bar.width() - bar.length());
        }
        return ((Report.Words) piece).text();
    }

    public void flush() {
        try {
            stream.write(pending.toString().getBytes(UTF_8));
            stream.flush();
        } catch (IOException e) {
            // Java tells a full disk from a closed pipe only in words.
            if (String.valueOf(e.getMessage()).contains("space")) {
                throw Problem.failure("cannot write the output: " + TextFiles.cause(e));
            }
            throw new Closed();
        } finally {
            pending.setLength(0);
        }
    }
}
