package terminalwordle.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Supplier;
import terminalwordle.base.Audience;
import terminalwordle.base.Mark;
import terminalwordle.host.Host;
import terminalwordle.host.StandardStream;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.messages.Voice;
import terminalwordle.settings.Settings;
import terminalwordle.store.disk.Notices;
import terminalwordle.store.disk.TextFiles;
import terminalwordle.terminal.TerminalFailure;

/**
 * What the program prints in lines, as UTF-8. Nothing is sent until it is flushed, so a move is saved before the player
 * sees it.
 */
public final class Output {
    private static final int USUAL_COLUMNS = 79;

    private final Host host;
    private final Audience player;
    private final OutputStream stream;
    private final Supplier<Settings> settings;
    private final StringBuilder pending = new StringBuilder();

    /** The settings are asked for at each use, because the player can change them during a game. */
    public Output(Host host, Supplier<Settings> settings) {
        this(host, settings, Audience.PERSON);
    }

    /** Makes the output of a game, which a script may be playing. */
    public Output(Host host, Supplier<Settings> settings, Audience player) {
        this.player = player;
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

    /** Returns the voice of this output's messages. A listener is a person, even in a piped game. */
    public Voice voice() {
        Voice voice = settings.get().voice();
        return voice.spoken() ? voice : voice.to(player);
    }

    /** Prints text that is no message, such as JSON or a code, without ending the line. */
    public void print(String text) {
        pending.append(text);
    }

    /** Prints a line of text that is no message. */
    public void verbatim(String text) {
        print(text + "\n");
    }

    /** Prints a prompt, after which the player types on the same line. */
    public void prompt(Message prompt) {
        String text = voice().say(prompt);
        print((spoken() ? text.strip() : text) + " ");
    }

    /** Prints a message on a line of its own, or on several if a person's window is too narrow for it. */
    public void line(Message message) {
        if (spoken()) {
            lines(List.of(Report.Line.text(message)));
        } else {
            new ReportText(voice(), columns()).wrapped(voice().say(message)).forEach(this::verbatim);
        }
    }

    /** A script's lines stay whole, even if they appear in a window. */
    private int columns() {
        if (player == Audience.SCRIPT) {
            return ReportText.UNLIMITED;
        }
        return host.columns().orElse(ReportText.UNLIMITED);
    }

    /** Prints a line, unless the message comes to no text in this voice. */
    public void note(Message message) {
        if (!voice().say(message).isEmpty()) {
            line(message);
        }
    }

    /** Prints a text that is meant for a friend. It may end on a command to type, so it gets no stop and is never wrapped. */
    public void share(Message text) {
        verbatim(voice().say(text));
    }

    public void blankLine() {
        line(Message.NONE);
    }

    /** A report has one form, so even a piped game gets it as a person does. */
    public void report(Report report) {
        report(report, columns());
    }

    /** Prints a report that is wrapped in a pipe too, as people expect of a program's help. */
    public void reportWrapped(Report report) {
        report(report, host.columns().orElse(USUAL_COLUMNS));
    }

    private void report(Report report, int columns) {
        Voice toAPerson = settings.get().voice();
        lines(List.of(Report.Line.text(report.title())), toAPerson, columns);
        lines(report.lines(), toAPerson, columns);
    }

    public void lines(List<Report.Line> lines) {
        lines(lines, voice(), columns());
    }

    private void lines(List<Report.Line> lines, Voice voice, int columns) {
        if (spoken()) {
            SpokenReport.sentences(lines, voice).forEach(this::verbatim);
        } else {
            new ReportText(voice, columns).of(lines).forEach(this::verbatim);
        }
    }

    /** Prints a guess with its colours. */
    public void guess(String word, List<Mark> marks) {
        lines(List.of(Report.Line.of(new Report.Example(word, marks))));
    }

    /** Writes a line on standard error at once, so that it stays out of the result that a script reads. */
    public void aside(Message message) {
        aside(message, columnsOfAsides());
    }

    /** Writes why the program fails. That is always one line, so that it can be copied or searched for whole. */
    public void failure(Message message) {
        aside(message, ReportText.UNLIMITED);
    }

    private void aside(Message message, int columns) {
        if (spoken()) {
            SpokenReport.sentences(List.of(Report.Line.text(message)), voice()).forEach(this::verbatimAside);
        } else {
            ReportText text = new ReportText(voice(), columns);
            text.wrapped(voice().say(message)).forEach(this::verbatimAside);
        }
    }

    /** Standard error is asked about last, since finding out about it is slow, and a piped run never needs to. */
    private int columnsOfAsides() {
        int columns = columns();
        if (columns == ReportText.UNLIMITED || !host.isTerminal(StandardStream.ERRORS)) {
            return ReportText.UNLIMITED;
        }
        return columns;
    }

    public void verbatimAside(String text) {
        host.tell(text);
    }

    /** Writes on standard error whatever the player's files have given cause to say. */
    public void warnings(Notices notices) {
        for (Message notice : notices.take()) {
            aside(OutputSays.WARNING.with(notice));
        }
    }

    public void flush() {
        try {
            stream.write(pending.toString().getBytes(UTF_8));
            stream.flush();
        } catch (IOException failure) {
            if (BrokenPipe.caused(failure)) {
                throw new QuietEnd();
            }
            throw Problem.failure(OutputSays.CANNOT_WRITE.with(causeOf(failure)));
        } finally {
            pending.setLength(0);
        }
    }

    private static Message causeOf(IOException failure) {
        if (failure instanceof TerminalFailure) {
            return TerminalFailure.reasonOf(failure);
        }
        return TextFiles.cause(failure);
    }
}
