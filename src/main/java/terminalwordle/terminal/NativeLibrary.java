package terminalwordle.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.nativ.JLineNativeLoader;

/** Loads the native library through which JLine calls the operating system. */
public final class NativeLibrary {
    /** The logger is kept in a field, because the logging system forgets the level of a logger that nobody holds. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private NativeLibrary() {}

    static void load() {
        JLINE_LOG.setLevel(Level.OFF);
        JLineNativeLoader.initialize();
    }

    /** Keeps a copy of the library in a folder, so that later launches need not unpack it. */
    public static void copyTo(Path folder) throws IOException {
        load();
        Path unpacked = Path.of(JLineNativeLoader.getNativeLibraryPath());
        Path copy = folder.resolve(fileName(System.mapLibraryName("jlinenative")));
        Files.copy(unpacked, copy, StandardCopyOption.REPLACE_EXISTING);
    }

    /** JLine looks for the library under Java's name for it, except on macOS, where it keeps to an older ending. */
    static String fileName(String javasName) {
        return javasName.replace(".dylib", ".jnilib");
    }
}
