package terminalwordle.games.wordle.commands.advice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import terminalwordle.games.wordle.solver.exact.Planner;
import terminalwordle.host.Host;
import terminalwordle.host.StandardStream;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Voice;
import terminalwordle.output.Output;
import terminalwordle.terminal.AnsiRenderer;

/** Shows how far a search has come, on standard error, if that is a terminal. */
final class ProgressBar implements Planner.Progress, AutoCloseable {
    private static final int WIDTH = 30;
    private static final int WHOLE_IN_PERMILLE = 1000;

    /** Finding out about the terminal takes a moment, which a script's search is spared unless it runs this long. */
    private static final long QUIET_NANOS = 1_000_000_000;

    private enum Visibility {
        UNDECIDED,
        SHOWING,
        HIDDEN
    }

    private final Host host;
    private final Voice voice;
    private final long startedAt = System.nanoTime();
    private Visibility visibility = Visibility.UNDECIDED;
    private int permille;
    private long thousandsOfPositions;

    /** Whether the figures have changed since the bar was last drawn. */
    private boolean stale = true;

    ProgressBar(Host host, Output output) {
        this.host = host;
        voice = output.voice();
        if (voice.spoken()) {
            // A screen reader would read the bar out again at every change.
            visibility = Visibility.HIDDEN;
        }
        draw();
    }

    @Override
    public synchronized void advance(int done, int outOf) {
        int reached = (int) ((long) WHOLE_IN_PERMILLE * done / outOf);
        if (reached != permille) {
            permille = reached;
            stale = true;
        }
        draw();
    }

    @Override
    public synchronized void searched(long count) {
        long thousands = count / 1000;
        if (thousands > thousandsOfPositions) {
            thousandsOfPositions = thousands;
            stale = true;
        }
        draw();
    }

    private synchronized void draw() {
        boolean worthAsking = host.isTerminal(StandardStream.INPUT) || System.nanoTime() - startedAt > QUIET_NANOS;
        if (visibility == Visibility.UNDECIDED && worthAsking) {
            decideWhetherToShow();
        }
        if (visibility == Visibility.SHOWING && stale) {
            stale = false;
            write(AnsiRenderer.ERASE_LINE + voice.say(line()));
        }
    }

    private void decideWhetherToShow() {
        boolean dumb = host.environment().getOrDefault("TERM", "dumb").equals("dumb");
        if (dumb || !host.isTerminal(StandardStream.ERRORS)) {
            visibility = Visibility.HIDDEN;
            return;
        }
        visibility = Visibility.SHOWING;
        // Ctrl-C must not leave the bar in front of the shell's prompt.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    private Message line() {
        int filled = permille * WIDTH / WHOLE_IN_PERMILLE;
        String bar = "#".repeat(filled) + "-".repeat(WIDTH - filled);
        return AdviceSays.SEARCHING.with(As.own(bar), As.decimal(permille / 10.0, 1), As.count(thousandsOfPositions));
    }

    @Override
    public synchronized void close() {
        if (visibility == Visibility.SHOWING) {
            write(AnsiRenderer.ERASE_LINE);
        }
        visibility = Visibility.HIDDEN;
    }

    private void write(String text) {
        try {
            host.errors().write(text.getBytes(UTF_8));
        } catch (IOException e) {
            // The search matters more than its bar.
            visibility = Visibility.HIDDEN;
        }
    }
}
