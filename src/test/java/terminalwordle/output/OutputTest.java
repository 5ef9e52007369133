package terminalwordle.output;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import terminalwordle.base.Audience;
import terminalwordle.base.Mark;
import terminalwordle.base.ShareSquare;
import terminalwordle.host.FakeHost;
import terminalwordle.host.StandardStream;
import terminalwordle.messages.As;
import terminalwordle.messages.English;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;

class OutputTest {
    private static final Message LONG = As.own("Your longest streak began on 2026-03-29 and lasted a week");
    private static final Settings SPOKEN = Settings.DEFAULTS.with(Setting.SPOKEN, "on");

    private static String printed(int columns, Settings settings, Audience player, Consumer<Output> printing) {
        FakeHost host = new FakeHost(Map.of()).withColumns(columns);
        Output output = new Output(host, () -> settings, player);
        printing.accept(output);
        output.flush();
        return host.printed();
    }

    private static String printed(int columns, Report.Line... lines) {
        return printed(columns, Settings.DEFAULTS, Audience.PERSON, output -> output.lines(List.of(lines)));
    }

    @Test
    void aLongLineBreaksAtASpace() {
        assertEquals(
                "Your longest streak began on\n2026-03-29 and lasted a week\n",
                printed(34, Settings.DEFAULTS, Audience.PERSON, output -> output.line(LONG)));
    }

    @Test
    void aScriptAListenerAShareAndAPromptGetWholeLines() {
        String whole = English.of(LONG);
        assertEquals(whole + "\n", printed(34, Settings.DEFAULTS, Audience.SCRIPT, output -> output.line(LONG)));
        assertEquals(whole + ".\n", printed(34, SPOKEN, Audience.PERSON, output -> output.line(LONG)));
        assertEquals(whole + "\n", printed(34, SPOKEN, Audience.PERSON, output -> output.share(LONG)));
        assertEquals(whole + "\n", printed(34, Settings.DEFAULTS, Audience.PERSON, output -> output.share(LONG)));
        assertEquals(whole + " ", printed(34, Settings.DEFAULTS, Audience.PERSON, output -> output.prompt(LONG)));
    }

    @Test
    void standardErrorIsWrappedOnlyIfItAppearsInTheWindow() {
        FakeHost redirected = new FakeHost(Map.of()).withColumns(34);
        new Output(redirected, () -> Settings.DEFAULTS).aside(LONG);
        assertEquals(1, redirected.complaints().lines().count());

        FakeHost seen = new FakeHost(Map.of()).withColumns(34).withTerminalOn(StandardStream.ERRORS);
        new Output(seen, () -> Settings.DEFAULTS).aside(LONG);
        assertEquals(2, seen.complaints().lines().count());
    }

    @Test
    void labelledTextGoesOnUnderItselfWhereThereIsRoom() {
        Report.Line row = Report.Line.labelled(As.own("Best"), LONG);
        assertEquals("Best  Your longest streak began on\n      2026-03-29 and lasted a week\n", printed(40, row));
        assertEquals("Best: Your longest streak\nbegan on 2026-03-29 and\nlasted a week\n", printed(26, row));
        Report.Line brief = Report.Line.labelled(As.own("Now"), As.count(3));
        assertEquals("Now  3\n", printed(26, brief));
        assertEquals("Now: 3\n" + printed(26, row), printed(26, brief, row));
    }

    @Test
    void aTableThatIsTooWideIsStackedAndASquareTakesTwoCells() {
        Report.Line guess = Report.Line.of(new Report.Guess("ab", List.of(Mark.GREEN, Mark.GRAY)));
        Report.Line table = Report.Line.of(new Report.Table(List.of(guess), List.of(Report.Line.text(As.word("ab")))));
        assertEquals("ab " + ShareSquare.GREEN.text() + ShareSquare.BLACK.text() + "\n", printed(7, table));
        assertEquals("ab\n", printed(6, table));
    }

    @Test
    void spokenPiecesStayApart() {
        Report.Line line = Report.Line.of(
                new Report.Example("w", List.of(Mark.GREEN)),
                Report.words(As.leftIn(9, As.own("is"))),
                Report.words(As.own("  here")),
                Report.words(As.own(", too")));
        assertEquals("W green is here, too.\n", printed(80, SPOKEN, Audience.PERSON, out -> out.lines(List.of(line))));
    }

    @Test
    void aSpokenLineThatEndsInAPauseGetsNoStop() {
        for (String line : List.of("strong; telling;", "and so on…", "“It is trade.”", "\"Why?\"")) {
            assertEquals(line + "\n", printed(80, SPOKEN, Audience.PERSON, output -> output.line(As.own(line))));
        }
        assertEquals("“trade”.\n", printed(80, SPOKEN, Audience.PERSON, output -> output.line(As.own("“trade”"))));
    }
}
