package terminalwordle.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs real commands, with a home folder of the test's own. */
final class Shell {
    static final Path ROOT = Path.of("").toAbsolutePath();
    static final String LAUNCHER = ROOT.resolve("scripts/wordle").toString();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    record Result(int status, String output) {}

    private Shell() {}

    static ProcessBuilder builder(Path home, List<String> command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).directory(home.toFile());
        builder.environment().keySet().removeAll(List.of("NO_COLOR", "COLORFGBG", "TMUX", "JAVA_TOOL_OPTIONS", "ENV"));
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        home.toString(),
                        "WORDLE_HOME",
                        home + "/wordle",
                        "LC_ALL",
                        "C.UTF-8",
                        "PATH",
                        ROOT + "/scripts:" + System.getenv("PATH")));
        return builder;
    }

    static Result run(Path home, String... command) {
        try {
            Process process = builder(home, List.of(command)).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Result(process.onExit().join().exitValue(), output);
        } catch (IOException e) {
            return new Result(127, e.toString());
        }
    }

    /** A script for sh, in which {@code wordle} is this clone's launcher. */
    static Result script(Path home, String script) {
        return run(home, "sh", "-c", script);
    }
}
