package terminalwordle.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import terminalwordle.base.Text;

/** The files packed into the program. */
public final class Resources {
    private Resources() {}

    static byte[] bytes(String name) {
        return bytes(name, Integer.MAX_VALUE);
    }

    /** The start of a file, up to a number of bytes. */
    static byte[] bytes(String name, int most) {
        String classPath = System.getProperty("java.class.path");
        try {
            // Step our own jar directly saves the first frame a few milliseconds of URL handling.
            if (classPath.endsWith("wordle.jar") && !classPath.contains(File.pathSeparator)) {
                try (ZipFile jar = new ZipFile(classPath)) {
                    ZipEntry entry = jar.getEntry(name);
                    return read(entry == null ? Optional.empty() : Optional.of(jar.getInputStream(entry)), name, most);
                }
            }
            return read(Optional.ofNullable(Resources.class.getResourceAsStream("/" + name)), name, most);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] read(Optional<InputStream> found, String name, int most) throws IOException {
        if (found.isEmpty()) {
            throw new FileNotFoundException(name + " is missing from the program");
        }
        try (InputStream stream = found.get()) {
            return stream.readNBytes(most);
        }
    }

    public static List<String> lines(String name) {
        return Text.split(new String(bytes(name), UTF_8), '\n');
    }

    static boolean exists(String name) {
        return Resources.class.getResource("/" + name) != null;
    }
}
