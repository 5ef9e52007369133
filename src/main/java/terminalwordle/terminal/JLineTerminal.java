package terminalwordle.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.nativ.CLibrary;
import org.jline.nativ.JLineNativeLoader;
import org.jline.utils.Signals;

/** The process's own terminal. The only class that uses JLine, and only for the mode, the size and signals. */
public final class JLineTerminal implements Terminal {
    public static final int INPUT = 0;
    public static final int OUTPUT = 1;
    public static final int ERROR = 2;

    private static final int NOW = 0;
    private static final long ECHO = 0x8;
    private static final long LINE_END_TRANSLATION = 0x40 | 0x100;

    /**
     * The numbers of termios.h that differ between systems: ICANON, ISIG and IEXTEN together, IXON, VMIN, VTIME, VQUIT
     * and _POSIX_VDISABLE. JLine's portable attributes would spare them, but they set the line speed to zero.
     */
    private record Numbers(
            long canonicalAndSignals, long flowControl, int minimum, int timeout, int quit, byte disabled) {
        static Numbers forThisSystem() throws IOException {
            String name = System.getProperty("os.name");
            if (name.equals("Linux") && !System.getProperty("os.arch").startsWith("ppc")) {
                return new Numbers(0x2 | 0x1 | 0x8000, 0x400, 6, 5, 1, (byte) 0);
            }
            if (name.startsWith("Mac") || name.equals("FreeBSD")) {
                return new Numbers(0x100 | 0x80 | 0x400, 0x200, 16, 17, 9, (byte) 0xFF);
            }
            throw new IOException("the full screen needs Linux, macOS or WSL");
        }
    }

    // Kept, because the logging system forgets the level of a logger that nobody holds.
    private final Logger jlineLog = unconfiguredLog();
    private final Numbers system = Numbers.forThisSystem();
    private final CLibrary.Termios found;
    private final InputStream input = new FileInputStream(FileDescriptor.in);
    private final OutputStream output = new FileOutputStream(FileDescriptor.out);
    private volatile Consumer<Signal> handler = signal -> {};
    private boolean changed;

    /** Loads JLine's native library. */
    public JLineTerminal() throws IOException {
        jlineLog.setLevel(Level.OFF);
        try {
            loadKeptCopy();
            JLineNativeLoader.initialize();
            found = new CLibrary.Termios();
        } catch (RuntimeException | LinkageError e) {
            throw new IOException("JLine's native library did not load (is the temporary folder usable?)", e);
        }
    }

    /** Java's logging skips its slow set-up while there is no standard output, and JLine's log is not wanted anyway. */
    private static Logger unconfiguredLog() {
        PrintStream standardOutput = System.out;
        System.setOut(null);
        try {
            return Logger.getLogger("org.jline");
        } finally {
            System.setOut(standardOutput);
        }
    }

    /**
     * Loads the copy that the launcher keeps, if it can, and tells JLine's loader so. That loader would first read its own
     * version and work out the system, which the benchmark shows to be a tenth of the time to the first frame.
     */
    private static void loadKeptCopy() {
        File kept = new File(System.getProperty("library.jline.path", ""), System.mapLibraryName("jlinenative"));
        try {
            if (System.getProperty("library.jline.path") != null && kept.isFile()) {
                Field loaded = JLineNativeLoader.class.getDeclaredField("loaded");
                System.load(kept.getAbsolutePath());
                loaded.setAccessible(true);
                loaded.setBoolean(null, true);
            }
        } catch (ReflectiveOperationException | UnsatisfiedLinkError e) {
            // Its own loader then does the work.
        }
    }

    /** Keeps a copy of the native library, so that later launches need not unpack it. */
    public void copyLibraryTo(Path folder) throws IOException {
        Path library = Path.of(JLineNativeLoader.getNativeLibraryPath());
        String name = library.getFileName().toString();
        Files.copy(
                library,
                folder.resolve(name.substring(name.lastIndexOf('-') + 1)),
                StandardCopyOption.REPLACE_EXISTING);
    }

    public boolean isTerminal(int descriptor) {
        return CLibrary.isatty(descriptor) == 1;
    }

    @Override
    public synchronized void enterRawMode() {
        CLibrary.Termios mode = modeAsFound();
        mode.c_lflag &= ~(ECHO | system.canonicalAndSignals());
        mode.c_iflag &= ~(LINE_END_TRANSLATION | system.flowControl());
        // A read then sleeps until there is a byte, and its end can only be a hang-up.
        mode.c_cc[system.minimum()] = 1;
        mode.c_cc[system.timeout()] = 0;
        changed = CLibrary.tcsetattr(INPUT, NOW, mode) == 0;
    }

    @Override
    public synchronized void enterLineMode(boolean echo) {
        CLibrary.Termios mode = modeAsFound();
        mode.c_lflag &= echo ? ~0 : ~ECHO;
        mode.c_cc[system.quit()] = system.disabled();
        changed = CLibrary.tcsetattr(INPUT, NOW, mode) == 0;
    }

    /** Notes the mode to go back to, and returns a copy to change. */
    private CLibrary.Termios modeAsFound() {
        restoreMode();
        CLibrary.Termios mode = new CLibrary.Termios();
        CLibrary.tcgetattr(INPUT, found);
        CLibrary.tcgetattr(INPUT, mode);
        return mode;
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
    public boolean hasInput() {
        try {
            return input.available() > 0;
        } catch (IOException e) {
            return false;
        }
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
            new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP \"$1\"", "sh", pid)
                    .start()
                    .waitFor();
        } catch (IOException e) {
            write("wordle: cannot suspend: there is no /bin/sh\n");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        catchStopRequests();
    }
}
