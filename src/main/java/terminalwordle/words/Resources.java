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
import java.util.zip.ZipFile;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;

/** The files packed into the program. */
public final class Resources {
    /** Reading our own jar directly saves the first frame a few milliseconds of URL handling. */
    private static final Optional<ZipFile> JAR = ownJar();

    private Resources() {}

    private static Optional<ZipFile> ownJar() {
        String classPath = System.getProperty("java.class.path");
        try {
            return classPath.endsWith("wordle.jar") && !classPath.contains(File.pathSeparator)
                    ? Optional.of(new ZipFile(classPath))
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The start of a file, up to a number of bytes; none if a language does without that file. */
    static byte[] bytesIfAny(String name, int most) {
        if (!exists(name)) {
            return new byte[0];
        }
        try (InputStream stream = JAR.isPresent()
                ? JAR.get().getInputStream(JAR.get().getEntry(name))
                : Resources.class.getResourceAsStream("/" + name)) {
            return Objects.requireNonNull(stream).readNBytes(most);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
        return JAR.isPresent() ? JAR.get().getEntry(name) != null : Resources.class.getResource("/" + name) != null;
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
