package terminalwordle.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.base.Lists;

@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class LauncherTest {
    @TempDir
    Path home;

    @Test
    void worksThroughLinksFromAnyFolderAndInAnyLocale() throws IOException {
        Path link = Files.createSymbolicLink(
                Files.createDirectory(home.resolve("my bin")).resolve("play"), Path.of(Shell.LAUNCHER));
        Files.createSymbolicLink(home.resolve("relative"), home.relativize(link));
        String game =
                "printf 'IGLOO\\n' >\"$(printf 'caf\\303\\251')\"; printf 'GRAIN\\nIGLOO\\n' | %s ./relative --words caf*";
        Shell.Result usual = Shell.script(home, game.formatted(""));
        assertTrue(usual.output().endsWith("You guessed ‘igloo’ correctly.\n"), usual.output());
        assertEquals(usual, Shell.script(home, game.formatted("LC_ALL=C")));
        Shell.Result turkish =
                Shell.script(home, game.formatted("JAVA_TOOL_OPTIONS='-Duser.language=tr -Dfile.encoding=ISO-8859-9'"));
        assertEquals(usual.output(), turkish.output().replaceFirst("Picked up.*\n", ""));
    }

    @Test
    void aMissingOrOldJavaOrAMissingMavenGetsOneLine() throws IOException {
        Shell.script(
                home,
                "mkdir -p clone bin old/bin; cp -R \"$(dirname \"$(command -v wordle)\")\" clone/;"
                        + " for tool in sed head tr mkdir cat rm readlink; do ln -s \"$(command -v $tool)\" bin/; done");
        Files.writeString(home.resolve("old/bin/java"), "#!/bin/sh\necho 'java version \"1.8.0_292\"' >&2\n")
                .toFile()
                .setExecutable(true);
        Map<String, String> causes = Map.of(
                "",
                "Java is not installed",
                home + "/old",
                "Java 8 is too old",
                System.getProperty("java.home"),
                "Maven is not installed");
        causes.forEach((javaHome, cause) -> {
            Shell.Result result =
                    Shell.run(home, "env", "PATH=" + home + "/bin", "JAVA_HOME=" + javaHome, "clone/scripts/wordle");
            assertTrue(
                    result.status() == 1 && result.output().matches("wordle: " + cause + "; install .*\n"),
                    result.output());
        });
    }

    @Test
    void aBotCanPlayOverPipes() throws IOException {
        Process game =
                Shell.builder(home, List.of(Shell.LAUNCHER, "--word", "grain")).start();
        String greeting = "Welcome to Wordle! You have 6 chances to guess a 5-letter word.\n\nAttempt 1/6: ";
        assertEquals(greeting, new String(game.getInputStream().readNBytes(greeting.length()), UTF_8));
        game.getOutputStream().write("grain\n".getBytes(UTF_8));
        game.getOutputStream().flush();
        assertEquals(0, game.onExit().join().exitValue());
    }

    @Test
    void aClosedInputIsAnEmptyOne() {
        assertEquals(Shell.script(home, "wordle 1"), Shell.script(home, "wordle 1 <&- | head -n 9"));
    }

    @Test
    void endlessPipesEndQuietlyOrAtTheLimit() {
        assertEquals(
                "Welcome\n",
                Shell.script(home, "yes 2>/dev/null | wordle | head -n 1 | cut -c 1-7")
                        .output());
        assertTrue(Shell.script(home, "yes 2>/dev/null | wordle --words /dev/stdin")
                .output()
                .contains("limit of 64 MiB"));
    }

    @Test
    void theManualsExamplesPrintWhatTheyShow() throws IOException {
        int examples = 0;
        try (Stream<Path> pages = Files.list(Path.of("src/docs"))) {
            for (Path page : Lists.plus(
                    pages.filter(file -> file.toString().endsWith(".md")).toList(), Path.of("README.md"))) {
                Matcher example = Pattern.compile("(?s)```console\n\\$ ([^\n]*)\n(.*?)```")
                        .matcher(Files.readString(page));
                for (; example.find(); examples++) {
                    assertEquals(
                            example.group(2),
                            Shell.script(home, example.group(1)).output(),
                            page + ": " + example.group(1));
                }
            }
        }
        assertTrue(examples >= 5);
    }

    @Test
    void aChangeAtAnyDepthCallsForABuild() {
        String deep = "src/main/java/a/b/c/d/e/f/g";
        String check = "root=$PWD; . '" + Shell.ROOT + "/scripts/lib/build.sh'; is_built; echo $?;";
        String age = "find . -exec touch -t 202001010000 {} +; touch -t 202101010000 target/app/built;";
        String script =
                "mkdir -p wordlists target/app " + deep + "; touch pom.xml target/app/wordle.jar " + deep + "/A.java;"
                        + age + check + "touch " + deep + "/A.java;" + check + age + "rm " + deep + "/A.java;" + check;
        assertEquals("0\n1\n1\n", Shell.script(home, script).output());
    }
}
