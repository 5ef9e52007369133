package terminalwordle.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tells the Windows launcher whether a clone's sources have changed, which its shell cannot. {@code note CLONE FILE} writes down their names, sizes and dates, and {@code check CLONE FILE} fails if those differ now.
 */
public final class BuildStamp {
    private BuildStamp() {}

    public static void main(String[] arguments) throws IOException {
        String now = Integer.toString(of(Path.of(arguments[1])));
        if (arguments[0].equals("note")) {
            Files.writeString(Path.of(arguments[2]), now);
        }
        System.exit(Files.readString(Path.of(arguments[2])).equals(now) ? 0 : 1);
    }

    static int of(Path clone) throws IOException {
        int stamp = 0;
        for (String sources : List.of("pom.xml", "wordlists", "src/main", "scripts/lib")) {
            try (Stream<Path> files = Files.walk(clone.resolve(sources))) {
                stamp += files.filter(Files::isRegularFile)
                        .mapToInt(file -> (clone.relativize(file) + " "
                                        + file.toFile().length() + " "
                                        + file.toFile().lastModified())
                                .hashCode())
                        .sum();
            }
        }
        return stamp;
    }
}
