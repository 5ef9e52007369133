package terminalwordle.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.nativ.CLibrary;
import org.jline.nativ.JLineNativeLoader;
import org.jline.terminal.Attributes;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.Signals;

/** The process's own terminal. The only class that uses JLine, and only for the mode, the size and signals. */
public final class JLineTerminal implements Terminal {
    public static final int INPUT = 0;
    public static final int OUTPUT = 1;
    public static final int ERROR = 2;

    private static final int NOW = 0;

    // Kept, because the logging system forgets the level of a logger that nobody holds.
    private final Logger jlineLog = Logger.getLogger("org.jline");
    private final CLibrary.Termios found;
    private final InputStream input = new FileInputStream(FileDescriptor.in);
    private final OutputStream output = new FileOutputStream(FileDescriptor.out);
    private volatile Consumer<Signal> handler = signal -> {};
    private boolean changed;

    /** Loads JLine's native library. */
    public JLineTerminal() throws IOException {
        jlineLog.setLevel(Level.OFF);
        if (System.getProperty("os.name").startsWith("Windows")) {
            throw new IOException("native Windows has no raw mode here (WSL has)");
        }
        try {
            JLineNativeLoader.initialize();
            found = new CLibrary.Termios();
        } catch (RuntimeException | LinkageError e) {
            throw new IOException("JLine's native library did not load (is the temporary folder usable?)", e);
        }
    }

    /** Keeps a copy of the native library, so that later launches need not unpack it. */
    public void copyLibraryTo(Path folder) throws IOException {
        Path library = Path.of(JLineNativeLoader.getNativeLibraryPath());
        String name = library.getFileName().toString();
        Files.copy(library, folder.resolve(name.substring(name.lastIndexOf('-') + 1)), StandardCopyOption.REPLACE_EXISTING);
    }

    public boolean isTerminal(int descriptor) {
        return CLibrary.isatty(descriptor) == 1;
    }

    @Override
    public void enterRawMode() {
        changeMode(mode -> {
            mode.setLocalFlag(Attributes.LocalFlag.ICANON, false);
            mode.setLocalFlag(Attributes.LocalFlag.ECHO, false);
            mode.setLocalFlag(Attributes.LocalFlag.IEXTEN, false);
            mode.setLocalFlag(Attributes.LocalFlag.ISIG, false);
            mode.setInputFlag(Attributes.InputFlag.IXON, false);
            mode.setInputFlag(Attributes.InputFlag.ICRNL, false);
            mode.setInputFlag(Attributes.InputFlag.INLCR, false);
            // A read then sleeps until there is a byte, and its end can only be a hang-up.
            mode.setControlChar(Attributes.ControlChar.VMIN, 1);
            mode.setControlChar(Attributes.ControlChar.VTIME, 0);
        });
    }

    @Override
    public void enterLineMode(boolean echo) {
        changeMode(mode -> {
            mode.setLocalFlag(Attributes.LocalFlag.ECHO, echo && mode.getLocalFlag(Attributes.LocalFlag.ECHO));
            mode.setControlChar(Attributes.ControlChar.VQUIT, System.getProperty("os.name").equals("Linux") ? 0 : 0xFF);
        });
    }

    private synchronized void changeMode(Consumer<Attributes> change) {
        restoreMode();
        if (CLibrary.tcgetattr(INPUT, found) != 0) {
            return;
        }
        changed = true;
        try {
            Pty pty = new JniTerminalProvider().current(SystemStream.Output);
            Attributes mode = pty.getAttr();
            change.accept(mode);
            pty.setAttr(mode);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // JLine's portable attributes leave the line speed out, which sets it to zero.
        CLibrary.Termios set = new CLibrary.Termios();
        CLibrary.tcgetattr(INPUT, set);
        set.c_cflag = found.c_cflag;
        set.c_ispeed = found.c_ispeed;
        set.c_ospeed = found.c_ospeed;
        CLibrary.tcsetattr(INPUT, NOW, set);
    }

    @Override
    public synchronized void restoreMode() {
        if (changed) {
            CLibrary.tcsetattr(INPUT, NOW, found);
            changed = false;
        }
    }

    @Override
    public Size size() {
        CLibrary.WinSize size = new CLibrary.WinSize();
        CLibrary.ioctl(OUTPUT, CLibrary.TIOCGWINSZ, size);
        return Size.reported(Short.toUnsignedInt(size.ws_col), Short.toUnsignedInt(size.ws_row));
    }

    @Override
    public byte[] read() {
        byte[] buffer = new byte[KeyDecoder.LIMIT];
        try {
            return Arrays.copyOf(buffer, Math.max(0, input.read(buffer)));
        } catch (IOException e) {
            return new byte[0];
        }
    }

    @Override
    public boolean write(String text) {
        try {
            output.write(text.getBytes(UTF_8));
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void onSignal(Consumer<Signal> newHandler) {
        handler = newHandler;
        Signals.register("WINCH", () -> handler.accept(Signal.RESIZED));
        Signals.register("CONT", () -> handler.accept(Signal.CONTINUED));
        catchStopRequests();
    }

    @Override
    public void ignoreSignals() {
        handler = signal -> {};
        Signals.registerDefault("TSTP");
    }

    private void catchStopRequests() {
        Signals.register("TSTP", () -> handler.accept(Signal.STOP_REQUESTED));
    }

    /** Java cannot stop itself, so a child process sends the signal. */
    @Override
    public void suspend() {
        Signals.registerDefault("TSTP");
        try {
            String pid = Long.toString(ProcessHandle.current().pid());
            new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP \"$1\"", "sh", pid).start().waitFor();
        } catch (IOException e) {
            write("wordle: cannot suspend: there is no /bin/sh\n");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        catchStopRequests();
    }
}
