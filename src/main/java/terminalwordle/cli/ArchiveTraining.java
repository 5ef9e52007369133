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
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.command.Device;
import terminalwordle.command.Host;
import terminalwordle.games.GameModule;
import terminalwordle.terminal.NativeLibrary;
import terminalwordle.terminal.Size;
import terminalwordle.terminal.Terminal;

/**
 * Plays a few games against a make-believe terminal while the launcher notes which classes load. Those go into a
 * class-data archive, from which Java starts much sooner. {@code ArchiveTraining library FOLDER} unpacks JLine's library.
 */
public final class ArchiveTraining implements Terminal {
    /** Long enough for an animation frame or a background answer between two keys. */
    private static final long PAUSE_NANOS = 25_000_000;

    private static final String QUIT = "\u0003";
    private static final String REPLIES = "\u001b]11;rgb:00/00/00\u0007\u001b[?1;2c";

    private final Terminal real;
    private final Iterator<String> keys;

    private ArchiveTraining(Terminal real, List<String> keys) {
        this.real = real;
        this.keys = Lists.joined(List.of(REPLIES), keys).iterator();
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals("library")) {
            NativeLibrary.copyTo(Path.of(arguments[1]));
            return;
        }
        Map<String, String> environment = new HashMap<>(new ProcessHost().environment());
        environment.putAll(
                Map.of("TERM", "xterm-256color", "NO_COLOR", "", "PATH", "", "WORDLE_HOME", arguments[1] + "/home"));
        String list = Files.writeString(Path.of(arguments[1], "list.txt"), "batch catch hatch latch")
                .toString();
        for (GameModule module : new Games().modules()) {
            for (List<String> run : module.trainingRuns()) {
                List<String> words = Text.split(run.get(0), ' ');
                words.replaceAll(word -> word.equals("FILE") ? list : word);
                run(environment, words, run.size() == 1 ? Device.PIPES : typing(run.subList(1, run.size())));
            }
        }
        System.exit(0);
    }

    private static Device typing(List<String> keys) {
        Terminal terminal =
                new ArchiveTraining(new ProcessHost().device().terminal().orElseThrow(), keys);
        return new Device(Optional.of(terminal), "", true, true, true);
    }

    private static void run(Map<String, String> environment, List<String> words, Device device) {
        InputStream input = new ByteArrayInputStream("apple\nflin\ngrain\n".getBytes(UTF_8));
        Host process = new ProcessHost();
        Main.run(
                words,
                new FakeHost(
                        environment, input, OutputStream.nullOutputStream(), process.errors(), process::now, device));
    }

    @Override
    public boolean hasInput() {
        return false;
    }

    @Override
    public byte[] read() {
        LockSupport.parkNanos(PAUSE_NANOS);
        // A NUL is no key, and keeps an empty step from reading as a hang-up.
        return ("\0" + (keys.hasNext() ? keys.next() : QUIT)).getBytes(UTF_8);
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
