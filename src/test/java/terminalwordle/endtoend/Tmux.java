package terminalwordle.endtoend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import terminalwordle.base.Lists;

/** A real terminal with a shell in it, on a tmux server of its own. */
public final class Tmux implements AutoCloseable {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

    private final Path home;
    private final String socket = "wordle-test-" + ProcessHandle.current().pid() + "-" + System.nanoTime();

    public Tmux(Path home) {
        this.home = home;
        boolean installed = Shell.run(home, "tmux", "-V").status() == 0;
        assertTrue(installed || System.getenv("CI") == null, "CI must have tmux");
        assumeTrue(installed, "tmux is not installed, so the tests in a real terminal are skipped");
        tmux(
                "-f",
                "/dev/null",
                "new-session",
                "-d",
                "-x",
                "80",
                "-y",
                "24",
                "env",
                "TERM=xterm-256color",
                "PS1=ready> ",
                "sh",
                "-i");
        await("ready>");
    }

    String tmux(String... arguments) {
        Shell.Result result = Shell.run(
                home,
                Lists.joined(List.of("tmux", "-u", "-L", socket), List.of(arguments))
                        .toArray(String[]::new));
        assertEquals(0, result.status(), result.output());
        return result.output();
    }

    public Tmux type(String text) {
        tmux("send-keys", "-l", "--", text);
        return this;
    }

    Tmux press(String... keys) {
        Stream.of(keys).forEach(key -> tmux("send-keys", key));
        return this;
    }

    public Tmux run(String command) {
        return type(command + "\r");
    }

    Tmux resize(int columns, int rows) {
        tmux("resize-window", "-x", "" + columns, "-y", "" + rows);
        return this;
    }

    /** The screen without its tile edges, and with single spaces. */
    public String screen() {
        return tmux("capture-pane", "-p").replaceAll("[─-▟\\s]+", " ");
    }

    public Tmux await(String text) {
        until(() -> screen().contains(text), () -> "never saw " + text + " in " + screen());
        return this;
    }

    static void until(BooleanSupplier condition, Supplier<String> complaint) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() - start < PATIENCE_NANOS, complaint);
            LockSupport.parkNanos(5_000_000);
        }
    }

    ProcessHandle game() {
        ProcessHandle shell = ProcessHandle.of(
                        Long.parseLong(tmux("display", "-p", "#{pane_pid}").strip()))
                .orElseThrow();
        return shell.descendants()
                .filter(process -> process.info().command().orElse("").endsWith("java"))
                .findFirst()
                .orElseThrow();
    }

    void signal(String name) {
        assertEquals(
                0, Shell.script(home, "kill -s " + name + " " + game().pid()).status());
    }

    @Override
    public void close() {
        List<ProcessHandle> started = ProcessHandle.of(
                        Long.parseLong(tmux("display", "-p", "#{pane_pid}").strip()))
                .orElseThrow()
                .descendants()
                .toList();
        started.forEach(ProcessHandle::destroyForcibly);
        tmux("kill-server");
    }
}
