package terminalwordle.endtoend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.messages.English;
import terminalwordle.settings.Setting;
import terminalwordle.store.Store;

/** The launcher on machines that are set up in less usual ways. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class MachinesTest {
    /** This start of a script makes {@code $e} stand for é, whatever encoding Java passes arguments in. */
    private static final String ACCENTS = "e=$(printf '\\303\\251'); ";

    @TempDir
    Path home;

    /** Makes a built clone with made-up sources, and a Maven that fails to build it again. */
    private void cloneAs(String folder) {
        String script = """
                mkdir -p %1$s bin
                printf '#!/bin/sh\\nexit 1' >bin/mvn
                chmod +x bin/mvn
                cd %1$s
                mkdir -p wordlists src/main target/app
                echo one >pom.xml
                cp -R '%2$s/scripts' .
                cp -p '%2$s/target/app/wordle.jar' '%2$s/target/app/tuned' target/app/
                root=$PWD
                . scripts/lib/build.sh
                fingerprint >target/app/built
                """.formatted(folder, Shell.ROOT);
        assertEquals(new Shell.Result(0, ""), Shell.script(home, ACCENTS + script));
    }

    private String run(String script) {
        return Shell.script(home, ACCENTS + "PATH=$PWD/bin:$PATH; " + script).output();
    }

    /** Installs a {@code java} like that of macOS: a stub that runs the real Java, here after some commands. */
    private void stub(String commands) throws IOException {
        Shell.writeProgram(home.resolve("bin/java"), commands + "\nexec '" + Shell.JAVA + "' \"$@\"\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LANG=xx_XX.UTF-8",
                "LC_CTYPE=UTF-8",
                "LANG=C.UTF-8 LC_TIME=xx_XX",
                "LANG=xx_XX.ISO-8859-1",
                "LANG=xx_XX"
            })
    void aLocaleThatIsNotInstalledLosesNoAccent(String locale) {
        cloneAs("clon$e");
        String script = """
                unset LC_ALL LC_CTYPE
                echo grain >caf$e.txt
                play() { env %s WORDLE_HOME="$PWD/jos$e" clon$e/scripts/wordle "$@"; }
                play solve --words caf$e.txt "crane=$(printf '\\342\\254\\233')gg1."
                echo 0 0 0 0 0 0 0 0 0 0 | tr ' ' '\\n' | play import >/dev/null
                ls jos*/record.txt
                rm -r clon$e caf$e.txt jos$e
                """.formatted(locale);
        String output = run(script);
        assertTrue(output.contains("grain"), output);
        assertTrue(output.endsWith("josé/record.txt\n"), output);
        assertFalse(output.contains("wordle:"), output);
    }

    @ParameterizedTest
    @ValueSource(strings = {"GMT+23:00", "GMT-19", "XXX-23", "Nowhere/City"})
    void aTimeZoneThatNoPlaceHasCountsAsUtc(String zone) {
        LocalDate before = LocalDate.now(ZoneOffset.UTC);
        String history = run("export TZ=" + zone + "; wordle log grain >/dev/null; wordle history --json");
        LocalDate after = LocalDate.now(ZoneOffset.UTC);
        assertTrue(history.contains(before.toString()) || history.contains(after.toString()), history);
    }

    @Test
    void mavenIsSparedSuchATimeZone() throws IOException {
        cloneAs("clone");
        Shell.writeProgram(home.resolve("bin/mvn"), "echo \"zone=$TZ\"; exit 1\n");
        String output = run("rm clone/target/app/built; TZ=GMT+23:00 clone/scripts/wordle --version");
        assertTrue(output.contains("zone=UTC\n"), output);
    }

    @Test
    void withoutTheLauncherAHomeThatJavaCannotSpellIsNotGuessedAt() {
        Store store = Store.of(Map.of("WORDLE_HOME", home + "/jos\uFFFD\uFFFD"));
        store.config().save(Setting.MOUSE, "on");
        assertTrue(English.of(store.notices().take().get(0)).contains("cannot spell WORDLE_HOME"));
        assertEquals(0, home.toFile().list().length);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLimitOnAddressesShrinksJavaOrGetsOneLine() {
        cloneAs("clone");
        assertTrue(
                run("ulimit -v 2000000; clone/scripts/wordle solve crane=.gg..").contains("possible words"));
        assertEquals(
                "wordle: Java needs 800000 KiB of address space, and ulimit -v allows 300000\n",
                run("ulimit -v 300000; clone/scripts/wordle"));
    }

    @Test
    void aSourceDatedInTheFutureBuildsOnlyWhenItChanges() {
        cloneAs("clone");
        assertEquals("wordle 2.0.0\n", run("touch -t 209901010000 clone/pom.xml; clone/scripts/wordle --version"));
        assertTrue(run("echo two >clone/pom.xml; touch -t 209901010000 clone/pom.xml; clone/scripts/wordle --version")
                .startsWith("Building"));
    }

    @Test
    void aBuiltCloneThatCannotBeWrittenPlaysOnAnotherJava() {
        cloneAs("clone");
        // Root may write anything, so it plays as the user nobody.
        String script = """
                echo /another/java >clone/target/app/tuned
                chmod a+rx .
                chmod -R a+rX,a-w clone
                as=
                [ "$(id -u)" -ne 0 ] || as='setpriv --reuid=65534 --regid=65534 --clear-groups'
                $as clone/scripts/wordle --version
                chmod -R u+w clone
                """;
        assertEquals("wordle 2.0.0\n", run(script));
    }

    @Test
    void aChangeOfJavaBehindAStubIsNoticed() throws IOException {
        cloneAs("clone");
        String tuned = "unset JAVA_HOME; . clone/scripts/lib/app.sh; find_java .; is_tuned clone/target/app; echo $?";
        Files.writeString(home.resolve("clone/target/app/tuned"), Shell.JAVA + "\n");
        run("touch -r '" + Shell.JAVA + "' clone/target/app/tuned");
        stub("");
        assertEquals("0\n", run(tuned));
        stub("echo '    java.home = /another'; echo 'openjdk version \"21\"'; exit");
        assertEquals("1\n", run(tuned));
    }

    @Test
    void anInterruptedTuningLeavesNoFolder() throws IOException {
        cloneAs("clone");
        stub("case $* in *ArchiveTraining*) kill -s TERM $PPID; exit 1 ;; esac");
        String script = """
                unset JAVA_HOME
                cd clone
                rm target/app/tuned
                mkdir target/app/tuning.99999999
                scripts/wordle --version
                ls target/app | grep -v manifest
                """;
        assertEquals("built\ntuning.log\nwordle.jar\n", run(script));
    }

    @Test
    void itBuildsAndTunesWhereNoLinkCanBeMade() {
        cloneAs("clone");
        // The clone's Maven always fails, so a copy of it makes an ln that always fails.
        String script = """
                cp bin/mvn bin/ln
                rm clone/target/app/tuned
                echo 99999999 >clone/target/app/lock
                clone/scripts/wordle --version
                ls clone/target/app/tuned
                """;
        assertEquals("wordle 2.0.0\nclone/target/app/tuned\n", run(script));
    }
}
