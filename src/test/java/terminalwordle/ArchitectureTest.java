package terminalwordle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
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
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;

/** Holds the compiled classes to the table on the architecture page. */
class ArchitectureTest {
    private static final Pattern EDGE =
            Pattern.compile("^\\s+terminalwordle\\.([a-z.]+)\\.([A-Z]\\S*)\\s+-> (\\S+)", Pattern.MULTILINE);

    private static final Pattern TABLE_ROW = Pattern.compile("\\| `([a-z/*]+)` \\|[^|]*\\|([^|]*)\\|");
    private static final Pattern QUOTED_NAME = Pattern.compile("`(.*?)`");
    private static final List<String> COMMON_FOLDERS = List.of("base", "messages", "parsing");
    private static final int MOST_FILES_IN_A_FOLDER = 20;
    private static final String FILES_CLOCKS_OR_THREADS =
            "java\\.(io|nio|time|util\\.concurrent)\\..*|java\\.lang\\.(Thread|System)|java\\.util\\.Random";

    /** The class {@code type} in the folder {@code from} uses the class whose full name is {@code target}. */
    private record Use(String from, String type, String target) {
        /** Returns the folder of the class that is used, or the empty text if that class is from outside the project. */
        String targetFolder() {
            if (!target.startsWith("terminalwordle.")) {
                return "";
            }
            String packageName = target.replaceAll("^terminalwordle\\.|\\.[A-Z].*", "");
            return packageName.replace('.', '/');
        }

        boolean reachesAnotherFolder() {
            return !targetFolder().isEmpty() && !targetFolder().equals(from);
        }

        boolean reachesAGameFromOutside() {
            String game = gameOf(targetFolder());
            return !game.isEmpty() && !game.equals(gameOf(from));
        }
    }

    private static List<Use> uses() {
        URL location = Dice.class.getProtectionDomain().getCodeSource().getLocation();
        Path classes = Path.of(URI.create(location.toString()));
        StringWriter output = new StringWriter();
        ToolProvider jdeps = ToolProvider.findFirst("jdeps").orElseThrow();
        jdeps.run(new PrintWriter(output), new PrintWriter(output), "-verbose:class", classes.toString());
        List<Use> uses = new ArrayList<>();
        Matcher edge = EDGE.matcher(output.toString());
        while (edge.find()) {
            String folder = edge.group(1).replace('.', '/');
            uses.add(new Use(folder, edge.group(2), edge.group(3)));
        }
        return uses;
    }

    /** Reads which packages each package may use. In a name, {@code *} stands for any game or folder. */
    private static Map<String, List<String>> table() {
        Map<String, List<String>> table = new LinkedHashMap<>();
        for (String line : Reference.lines(Path.of("src/docs/architecture.md"))) {
            Matcher row = TABLE_ROW.matcher(line);
            if (row.matches()) {
                table.put(row.group(1), quotedNames(row.group(2)));
            }
        }
        return table;
    }

    private static List<String> quotedNames(String cell) {
        return QUOTED_NAME.matcher(cell).results().map(name -> name.group(1)).toList();
    }

    /** Returns the first of the table's names that stands for a folder, or the folder itself if none does. */
    private static String nameFor(String folder, Collection<String> names) {
        for (String name : names) {
            if (folder.matches(name.replace("*", "[a-z/]*"))) {
                return name;
            }
        }
        return folder;
    }

    private static String gameOf(String folder) {
        if (!folder.startsWith("games/")) {
            return "";
        }
        return folder.split("/", -1)[1];
    }

    @Test
    void packagesUseExactlyWhatTheManualSays() {
        Map<String, List<String>> table = table();
        Map<String, Set<String>> documented = new TreeMap<>();
        table.forEach((row, used) -> documented.put(row, new TreeSet<>(used)));
        Map<String, Set<String>> actual = new TreeMap<>();
        for (Use use : uses()) {
            String row = nameFor(use.from(), table.keySet());
            Set<String> used = actual.computeIfAbsent(row, name -> new TreeSet<>());
            if (use.reachesAnotherFolder() && !goesWithoutSaying(row, use.targetFolder())) {
                List<String> allowed = table.getOrDefault(row, List.of());
                used.add(nameFor(use.targetFolder(), allowed));
            }
        }
        assertEquals(documented, actual);
    }

    /** A row does not list its own subfolders, nor those that nearly every folder uses. */
    private static boolean goesWithoutSaying(String row, String used) {
        boolean itsOwn = nameFor(used, List.of(row)).equals(row);
        boolean listsEverything = COMMON_FOLDERS.contains(row) || row.endsWith("rules");
        return itsOwn || (COMMON_FOLDERS.contains(used) && !listsEverything);
    }

    @Test
    void noFolderIsCrowded() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            Map<Path, Long> sizes = files.filter(Files::isRegularFile)
                    .collect(Collectors.groupingBy(Path::getParent, Collectors.counting()));
            sizes.values().removeIf(size -> size <= MOST_FILES_IN_A_FOLDER);
            assertEquals(Map.of(), sizes);
        }
    }

    @Test
    void noPackageLeadsBackToItself() {
        Map<String, Set<String>> graph = new TreeMap<>();
        for (Use use : uses()) {
            if (use.reachesAnotherFolder()) {
                graph.computeIfAbsent(use.from(), folder -> new TreeSet<>()).add(use.targetFolder());
            }
        }
        assertEquals(Set.of(), foldersOnACycle(graph));
    }

    @Test
    void theSearchForCyclesFindsOneThatPassesThroughOtherPackages() {
        Map<String, Set<String>> graph =
                Map.of("top", Set.of("a"), "a", Set.of("b"), "b", Set.of("c"), "c", Set.of("a", "bottom"));
        assertEquals(Set.of("a", "b", "c"), foldersOnACycle(graph));
    }

    /** The graph gives, for each folder, the other folders that it uses. */
    private static Set<String> foldersOnACycle(Map<String, Set<String>> graph) {
        Set<String> onACycle = new TreeSet<>();
        for (String folder : graph.keySet()) {
            Set<String> reached = new TreeSet<>();
            collectReachable(folder, graph, reached);
            if (reached.contains(folder)) {
                onACycle.add(folder);
            }
        }
        return onACycle;
    }

    private static void collectReachable(String from, Map<String, Set<String>> graph, Set<String> reached) {
        for (String used : graph.getOrDefault(from, Set.of())) {
            if (!reached.contains(used)) {
                reached.add(used);
                collectReachable(used, graph, reached);
            }
        }
    }

    @Test
    void onlyTheListOfGamesAndAGameItselfKnowAGame() {
        Set<String> outsiders = uses().stream()
                .filter(Use::reachesAGameFromOutside)
                .map(use -> use.from() + "/" + use.type())
                .collect(Collectors.toSet());
        assertEquals(Set.of("cli/Games"), outsiders);
    }

    @Test
    void onlyRawModeUsesJLine() {
        List<String> users = uses().stream()
                .filter(use -> use.target().startsWith("org.jline"))
                .map(Use::type)
                .distinct()
                .toList();
        assertEquals(List.of("NativeLibrary", "UnixTerminal", "WindowsTerminal"), users);
    }

    @Test
    void theRulesKnowNoFilesClocksOrThreads() {
        List<Use> impure = uses().stream()
                .filter(use -> use.from().matches("games/\\w+/rules"))
                .filter(use -> use.target().matches(FILES_CLOCKS_OR_THREADS))
                .toList();
        assertEquals(List.of(), impure);
    }

    private static boolean holdsAnEscape(Path source) {
        return Reference.lines(source).stream()
                .map(Letters::lower)
                .anyMatch(line -> line.matches(".*(\\\\u001b|\\\\033).*"));
    }

    @Test
    void onlyTheRendererWritesEscapeCodes() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            Set<String> withEscapes = files.filter(Files::isRegularFile)
                    .filter(ArchitectureTest::holdsAnEscape)
                    .map(file -> file.getFileName().toString())
                    .collect(Collectors.toSet());
            // In every file but the renderer, the escapes belong to keys that are read.
            assertEquals(
                    Set.of("AnsiRenderer.java", "KeyDecoder.java", "ConsoleKeys.java", "ScriptedTerminal.java"),
                    withEscapes);
        }
    }
}
