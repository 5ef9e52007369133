package terminalwordle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import terminalwordle.terminal.JLineTerminal;
import terminalwordle.terminal.Size;
import terminalwordle.terminal.Terminal;
import terminalwordle.words.Lists;
import terminalwordle.words.Text;

/**
 * Plays a few games against a make-believe terminal while the launcher notes which classes load. Those go into a
 * class-data archive, from which Java starts much sooner. {@code Rehearsal library FOLDER} unpacks JLine's library.
 */
public final class Rehearsal implements Terminal {
    /** Long enough for an animation frame or a background answer between two keys. */
    private static final long PAUSE_NANOS = 25_000_000;

    private static final String QUIT = "\u0003";

    private final Terminal real;
    private final Iterator<String> keys;

    private Rehearsal(Terminal real, List<String> keys) {
        this.real = real;
        this.keys = Lists.plus(keys, QUIT).iterator();
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals("library")) {
            new JLineTerminal().copyLibraryTo(Path.of(arguments[1]));
            return;
        }
        Map<String, String> environment = new HashMap<>(new ThisProcess().environment());
        environment.putAll(Map.of("TERM", "xterm-256color", "NO_COLOR", "", "WORDLE_HOME", arguments[1]));
        String down = "\u001b[B";
        String hint = "\t" + down + down + "\r";
        play(environment, "", "c", "ra\r", "ne\r", "x\u007f", "?", "\r", hint, hint, hint, "", "", "", "", "");
        play(environment, "--no-animation", "\t" + down + "\ry", "", "", "", "");
        play(environment, "--no-animation", "\t" + down.repeat(3) + "\r", "", "", "", "", "", "", "", "");
        play(environment, "daily --boards 2", "crane\r");
        play(environment, "--absurd", "crane\r");
        play(environment, "match", "\r", "crane\r");
        play(environment, "hangman", "e", "*");
        play(environment, "hangman", "t");
        play(environment, "scrabble --versus", "\r", "n", "*\r", ".y", "n", "", "");
        play(environment, "scrabble --versus", " ");
        for (String command : List.of(
                "--word grain",
                "stats",
                "review --word grain crane grain",
                "solve crane=.gg..",
                "solve crane=.gg.. --json")) {
            run(environment, Text.split(command, ' '), Device.PIPES);
        }
        String list = Files.writeString(Path.of(arguments[1], "list.txt"), "batch catch hatch latch")
                .toString();
        run(
                environment,
                List.of("solve", "--all", "--opener", "batch", "--words", list, "--dictionary", list),
                Device.PIPES);
        System.exit(0);
    }

    private static void play(Map<String, String> environment, String command, String... keys) {
        Terminal terminal = new Rehearsal(new ThisProcess().device().terminal().orElseThrow(), List.of(keys));
        run(environment, Text.split(command, ' '), new Device(Optional.of(terminal), "", true, true, true));
    }

    private static void run(Map<String, String> environment, List<String> words, Device device) {
        InputStream input = new ByteArrayInputStream("apple\nflin\ngrain\n".getBytes(UTF_8));
        Surroundings process = new ThisProcess();
        Main.run(
                words,
                new StandIn(
                        environment, input, OutputStream.nullOutputStream(), process.errors(), process::now, device));
    }

    @Override
    public byte[] read() {
        LockSupport.parkNanos(PAUSE_NANOS);
        // A NUL is no key, and keeps an empty step from reading as a hang-up.
        return ("\0" + keys.next()).getBytes(UTF_8);
    }

    @Override
    public boolean write(String text) {
        return real.write("");
    }

    @Override
    public void enterRawMode() {
        real.enterRawMode();
    }

    @Override
    public void enterLineMode(boolean echo) {
        real.enterLineMode(echo);
    }

    @Override
    public void restoreMode() {
        real.restoreMode();
    }

    @Override
    public Size size() {
        return real.size();
    }

    @Override
    public void onSignal(Consumer<Signal> handler) {
        real.onSignal(handler);
    }

    @Override
    public void ignoreSignals() {
        real.ignoreSignals();
    }

    @Override
    public void suspend() {
        real.suspend();
    }
}
