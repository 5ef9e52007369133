package terminalwordle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import terminalwordle.words.Dice;
import terminalwordle.words.Letters;
import terminalwordle.words.Text;

/** Holds the compiled classes to the table on the architecture page. */
class ArchitectureTest {
    private static final Pattern EDGE =
            Pattern.compile("^\\s+terminalwordle\\.(\\w+)\\.(\\S+)\\s+-> (\\S+)", Pattern.MULTILINE);

    private record Use(String from, String type, String target) {}

    private static List<Use> uses() {
        StringWriter output = new StringWriter();
        String classes = Path.of(Dice.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .getPath()
                        .replace("%20", " "))
                .toString();
        ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(new PrintWriter(output), new PrintWriter(output), "-verbose:class", classes);
        return EDGE.matcher(output.toString())
                .results()
                .map(edge -> new Use(edge.group(1), edge.group(2), edge.group(3)))
                .toList();
    }

    @Test
    void packagesUseExactlyWhatTheManualSays() {
        Map<String, Set<String>> documented = new TreeMap<>();
        for (String line : Reference.lines(Path.of("src/docs/architecture.md"))) {
            Matcher row = Pattern.compile("\\| `(\\w+)` \\|[^|]*\\|([^|]*)\\|").matcher(line);
            if (row.matches()) {
                documented.put(
                        row.group(1), new TreeSet<>(Text.split(row.group(2).replaceAll("[`,]", ""), ' ')));
            }
        }
        Map<String, Set<String>> actual = new TreeMap<>();
        for (Use use : uses()) {
            Set<String> used = actual.computeIfAbsent(use.from(), name -> new TreeSet<>());
            if (use.target().startsWith("terminalwordle.")) {
                used.add(use.target().split("\\.")[1]);
            }
        }
        assertEquals(documented, actual);
    }

    @Test
    void oneClassUsesJLine() {
        assertEquals(
                List.of("JLineTerminal"),
                uses().stream()
                        .filter(use -> use.target().startsWith("org.jline"))
                        .map(Use::type)
                        .distinct()
                        .toList());
    }

    @Test
    void theRulesKnowNoFilesClocksOrThreads() {
        List<Use> impure = uses().stream()
                .filter(use -> Set.of("wordle", "hangman", "scrabble").contains(use.from()))
                .filter(
                        use -> use.target()
                                .matches(
                                        "java\\.(io|nio|time|util\\.concurrent)\\..*|java\\.lang\\.(Thread|System)|java\\.util\\.Random"))
                .toList();
        assertEquals(List.of(), impure);
    }

    @Test
    void onlyTheRendererWritesEscapeCodes() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            Set<String> withEscapes = files.filter(Files::isRegularFile)
                    .filter(file -> Reference.lines(file).stream()
                            .anyMatch(line -> Letters.lower(line).matches(".*(\\\\u001b|\\\\033).*")))
                    .map(file -> file.getFileName().toString())
                    .collect(Collectors.toSet());
            // The other two hold keys that are read, not written.
            assertEquals(Set.of("AnsiRenderer.java", "KeyDecoder.java", "Rehearsal.java"), withEscapes);
        }
    }
}
