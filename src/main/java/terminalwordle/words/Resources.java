package terminalwordle.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The files packed into the program. */
public final class Resources {
    private Resources() {}

    static InputStream open(String name) throws IOException {
        // Asking the module skips a search through every module of the JDK.
        InputStream stream = Resources.class.getModule().getResourceAsStream(name);
        if (stream == null) {
            throw new FileNotFoundException(name + " is missing from the program");
        }
        return stream;
    }

    static byte[] bytes(String name) {
        try (InputStream stream = open(name)) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> lines(String name) {
        return Text.split(new String(bytes(name), UTF_8), '\n');
    }
}
