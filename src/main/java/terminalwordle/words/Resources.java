package terminalwordle.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;

/** The files packed into the program. */
public final class Resources {
    private Resources() {}

    /** The start of a file, up to a number of bytes; none if a language does without that file. */
    static byte[] bytesIfAny(String name, int most) {
        return find(name, most).orElse(new byte[0]);
    }

    public static List<String> linesIfAny(String name) {
        return Text.split(new String(bytesIfAny(name, Integer.MAX_VALUE), UTF_8), '\n');
    }

    public static List<String> lines(String name) {
        List<String> lines = linesIfAny(name);
        if (lines.isEmpty()) {
            throw Problem.failure(name + " is missing from the program");
        }
        return lines;
    }

    static boolean exists(String name) {
        return find(name, 0).isPresent();
    }

    private static Optional<byte[]> find(String name, int most) {
        String classPath = System.getProperty("java.class.path");
        try {
            // Opening our own jar directly saves the first frame a few milliseconds of URL handling.
            if (classPath.endsWith("wordle.jar") && !classPath.contains(File.pathSeparator)) {
                try (ZipFile jar = new ZipFile(classPath)) {
                    ZipEntry entry = jar.getEntry(name);
                    return entry == null
                            ? Optional.empty()
                            : Optional.of(jar.getInputStream(entry).readNBytes(most));
                }
            }
            try (InputStream stream = Resources.class.getResourceAsStream("/" + name)) {
                return stream == null ? Optional.empty() : Optional.of(stream.readNBytes(most));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The folders within one that hold a file of some name, in alphabetical order. */
    static List<String> foldersWith(String parent, String file) {
        return namesIn(parent).stream()
                .filter(folder -> exists(parent + folder + "/" + file))
                .sorted()
                .toList();
    }

    private static List<String> namesIn(String folder) {
        try {
            URL url = Objects.requireNonNull(Resources.class.getResource("/" + folder));
            if (url.openConnection() instanceof JarURLConnection jar) {
                return jar.getJarFile().stream()
                        .filter(entry -> entry.isDirectory() && entry.getName().startsWith(folder))
                        .map(entry -> entry.getName().substring(folder.length()).replace("/", ""))
                        .toList();
            }
            return List.of(Objects.requireNonNull(new File(url.toURI()).list()));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
