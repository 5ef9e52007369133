package terminalwordle.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import terminalwordle.base.Audience;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.host.Host;
import terminalwordle.host.StandardStream;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.messages.Speech;
import terminalwordle.settings.Settings;
import terminalwordle.store.disk.Notices;
import terminalwordle.store.disk.TextFiles;

/**
 * What the program prints in lines, as UTF-8. Nothing is sent until it is flushed, so a move is saved before the player
 * sees it.
 */
public final class Output {
    private final Host host;
    private final OutputStream stream;
    private final Supplier<Settings> settings;
    private final StringBuilder pending = new StringBuilder();

    /** The settings are asked for at each use, because the player can change them during a game. */
    public Output(Host host, Supplier<Settings> settings) {
        this.host = host;
        this.stream = host.output();
        this.settings = settings;
    }

    public boolean ascii() {
        return settings.get().ascii();
    }

    public boolean spoken() {
        return settings.get().spoken();
    }

    /** Tells whom a command's result is worded for. A listener is a person, even at the end of a pipe. */
    public Audience reader() {
        if (spoken()) {
            return Audience.PERSON;
        }
        return host.audience(StandardStream.OUTPUT);
    }

    public Squares squares() {
        return Squares.of(settings.get());
    }

    /** Prints text as it is, without ending the line. */
    public void print(String text) {
        pending.append(spelled(text));
    }

    /** Prints a prompt, after which the player types on the same line. */
    public void prompt(String text) {
        if (spoken()) {
            print(Speech.of(text.strip()) + " ");
        } else {
            print(text + " ");
        }
    }

    /** Prints a line that is never reworded for a listener, such as JSON, a code or what the player typed. */
    public void verbatim(String text) {
        print(text + "\n");
    }

    public void line(String text) {
        if (spoken()) {
            sentences(text).forEach(this::verbatim);
        } else {
            verbatim(text);
        }
    }

    private static List<String> sentences(String text) {
        return SpokenReport.sentences(text.lines().map(Report.Line::text).toList());
    }

    /** Prints a line, unless the text is empty. */
    public void note(String text) {
        if (!text.isEmpty()) {
            line(text);
        }
    }

    /** Words a text that is meant for a friend. It may end on a command to type, which gets no stop. */
    public String toShare(String text) {
        if (!spoken()) {
            return text;
        }
        StringJoiner lines = new StringJoiner("\n");
        for (String line : text.lines().toList()) {
            lines.add(line.contains(" --") ? line : Speech.sentence(Speech.scores(line)));
        }
        return lines.toString();
    }

    public void blankLine() {
        line("");
    }

    public void report(Report report) {
        line(report.title());
        lines(report.lines());
    }

    public void lines(List<Report.Line> lines) {
        if (spoken()) {
            SpokenReport.sentences(lines).forEach(this::verbatim);
            return;
        }
        ReportText text = new ReportText(settings.get());
        for (Report.Line line : lines) {
            line(text.of(line));
        }
    }

    /** Prints a guess with its colours. */
    public void guess(String word, List<Mark> marks) {
        lines(List.of(Report.Line.of(new Report.Example(word, marks))));
    }

    /** Writes a line on standard error at once, so that it stays out of the result that a script reads. */
    public void aside(String text) {
        if (spoken()) {
            sentences(text).forEach(this::verbatimAside);
        } else {
            verbatimAside(text);
        }
    }

    public void verbatimAside(String text) {
        host.tell(spelled(text));
    }

    /** Writes on standard error whatever the player's files have given cause to say. */
    public void warnings(Notices notices) {
        for (String notice : notices.take()) {
            aside("wordle: " + notice);
        }
    }

    private String spelled(String text) {
        if (ascii()) {
            return Text.ascii(text);
        }
        return text;
    }

    public void flush() {
        try {
            stream.write(pending.toString().getBytes(UTF_8));
            stream.flush();
        } catch (IOException failure) {
            if (BrokenPipe.caused(failure)) {
                throw new QuietEnd();
            }
            throw Problem.failure("cannot write the output: " + TextFiles.cause(failure));
        } finally {
            pending.setLength(0);
        }
    }
}
