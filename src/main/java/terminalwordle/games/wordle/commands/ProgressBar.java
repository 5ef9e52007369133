package terminalwordle.games.wordle.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import terminalwordle.command.Host;
import terminalwordle.games.wordle.solver.Planner;
import terminalwordle.terminal.AnsiRenderer;

/** A bar on standard error, when that is a terminal. */
final class ProgressBar implements Planner.Progress, AutoCloseable {
    private static final int WIDTH = 30;

    /** Finding out about the terminal takes a moment, which a short run in a script is spared. */
    private static final long QUIET_NANOS = 1_000_000_000;

    private final Host host;
    private final long startedAt = System.nanoTime();
    private Optional<Boolean> visible = Optional.empty();
    private boolean closed;
    private int permille;
    private long positions;
    private String shown = "";

    ProgressBar(Host host) {
        this.host = host;
        draw();
    }

    @Override
    public synchronized void advance(int done, int outOf) {
        permille = (int) (1000L * done / outOf);
        draw();
    }

    @Override
    public synchronized void searched(long count) {
        positions = Math.max(positions, count);
        draw();
    }

    private synchronized void draw() {
        if (visible.isEmpty() && (host.inputIsTerminal() || System.nanoTime() - startedAt > QUIET_NANOS)) {
            visible = Optional.of(host.device().errorsAreTerminal()
                    && !host.environment().getOrDefault("TERM", "dumb").equals("dumb"));
            Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        }
        int filled = permille * WIDTH / 1000;
        String line = "Searching [" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + permille / 10 + "."
                + permille % 10 + "%, " + positions / 1000 + " thousand positions";
        if (visible.orElse(false) && !closed && !line.equals(shown)) {
            shown = line;
            write(AnsiRenderer.ERASE_LINE + line);
        }
    }

    @Override
    public synchronized void close() {
        if (visible.orElse(false) && !closed) {
            write(AnsiRenderer.ERASE_LINE);
        }
        closed = true;
    }

    private void write(String text) {
        try {
            host.errors().write(text.getBytes(UTF_8));
        } catch (IOException e) {
            closed = true;
        }
    }
}
