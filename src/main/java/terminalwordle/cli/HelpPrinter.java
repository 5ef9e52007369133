package terminalwordle.cli;

import terminalwordle.base.LineBreaks;
import terminalwordle.base.Text;
import terminalwordle.host.Host;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.messages.Voice;
import terminalwordle.output.Output;

/** Prints a page of the help. Other reports keep their lines whole in a pipe, but the help is wrapped there too. */
record HelpPrinter(Host host, Output output) {
    private static final int USUAL_WIDTH = 79;
    private static final int GAP_AFTER_A_LABEL = 2;

    void print(Report page) {
        if (output.spoken() || host.columns().isPresent()) {
            output.report(page);
        } else {
            printWrapped(page);
        }
        output.flush();
    }

    private void printWrapped(Report page) {
        Voice voice = output.voice();
        int labelWidth = Report.labelWidth(page.lines(), voice) + GAP_AFTER_A_LABEL;
        printAfter("", page.title());
        for (Report.Line line : page.lines()) {
            if (line.pieces().isEmpty()) {
                output.blankLine();
            } else if (line.pieces().get(0) instanceof Report.Labelled row) {
                printAfter(Text.padRight(voice.say(row.label()), labelWidth), row.text());
            } else if (line.pieces().get(0) instanceof Report.Words words) {
                printAfter("", words.text());
            } else {
                throw new IllegalStateException("the help has only rows and paragraphs");
            }
        }
    }

    /** Prints some text after the start of a row, and lets it go on under itself. */
    private void printAfter(String start, Message text) {
        String margin = start;
        for (String line : LineBreaks.atSpaces(output.voice().say(text), USUAL_WIDTH - start.length())) {
            output.verbatim(margin + line);
            margin = " ".repeat(start.length());
        }
    }
}
