package terminalwordle.terminal;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.nativ.JLineNativeLoader;

/** JLine's native library. */
public final class NativeLibrary {
    // Kept, because the logging system forgets the level of a logger that nobody holds.
    private static final Logger LOG = unconfiguredLog();

    private NativeLibrary() {}

    static void load() {
        LOG.setLevel(Level.OFF);
        loadKeptCopy();
        JLineNativeLoader.initialize();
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
     * Loads the copy that the launcher keeps, if it can, and tells JLine's loader so. That loader would first read its own version and work out the system, which the benchmark shows to be a tenth of the time to the first frame.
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

    /** Keeps a copy, so that later launches need not unpack it. */
    public static void copyTo(Path folder) throws IOException {
        load();
        Files.copy(
                Path.of(JLineNativeLoader.getNativeLibraryPath()),
                folder.resolve(System.mapLibraryName("jlinenative")),
                StandardCopyOption.REPLACE_EXISTING);
    }
}
