package terminalwordle;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Optional outside data: further test vectors and the original Wordle's lists, in the folder that WORDLE_REFERENCE names. */
public final class Reference {
    private Reference() {}

    /** The rows of a table without its header, or none when it is not there. */
    public static List<List<String>> vectors(String name) {
        return find("vectors/" + name).map(Reference::table).orElse(List.of());
    }

    public static Path originalList(String name) {
        Optional<Path> list = find("yardstick/" + name);
        assumeTrue(list.isPresent(), "WORDLE_REFERENCE does not hold the original Wordle's lists");
        return list.get();
    }

    public static List<List<String>> table(Path file) {
        return lines(file).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    public static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<Path> find(String name) {
        return Optional.ofNullable(System.getenv("WORDLE_REFERENCE"))
                .map(folder -> Path.of(folder, name))
                .filter(Files::exists);
    }
}
