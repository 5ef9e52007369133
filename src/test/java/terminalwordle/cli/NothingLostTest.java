package terminalwordle.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.host.FakeHost;

/** Exports, imports and failures that must cost the player nothing. */
class NothingLostTest {
    @TempDir
    Path folder;

    private Path home(String name) throws IOException {
        return Files.createDirectories(folder.resolve(name));
    }

    private Path homeWithAGame(String name) throws IOException {
        Transcript.typed(home(name), "hangman", ":giveup\n").says("Play again");
        return home(name);
    }

    private Path exported(Path home) {
        Path export = folder.resolve("backup");
        Transcript.piped(home, "export " + export, "").says();
        return export;
    }

    @Test
    void anExportTouchesNoFileBesideIt() throws IOException {
        Path neighbour = Files.writeString(folder.resolve("backup.new"), "precious");
        exported(homeWithAGame("a"));
        assertEquals("precious", Files.readString(neighbour));
        assertEquals(Set.of("a", "backup", "backup.new"), Set.of(folder.toFile().list()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"notes\nsettings\tof my router\n", "terminal-wordle 1\nsettings\tforged\n", "terminal-wordle 2\n"
            })
    void aFileThatOnlyLooksLikeAnExportIsKept(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("mine"), text);
        Transcript.piped(home("a"), "export " + file, "").refuses(1, "cannot write");
        assertEquals(text, Files.readString(file));
    }

    @Test
    void anExportWithGamesThatTheRecordLacksIsKeptUntilItIsImported() throws IOException {
        Path export = exported(homeWithAGame("old"));
        String good = Files.readString(export);
        Path fresh = homeWithAGame("new");
        Transcript.piped(fresh, "export " + export, "").refuses(1, "wordle import first");
        Files.writeString(home("old").resolve("record.txt"), "terminal-wordle 2\n");
        Transcript.piped(home("old"), "export " + export, "").refuses(1, "newer version");
        assertEquals(good, Files.readString(export));

        Transcript.piped(fresh, "import " + export, "").says("Added 1 game.");
        assertTrue(Files.readString(exported(fresh)).length() > good.length());
    }

    @Test
    void bytesThatAreNotUnderstoodAreKeptAsTheyAre() throws IOException {
        Transcript.typed(home("a"), "", ":set mouse on\n").says("mouse = on");
        Path export = exported(homeWithAGame("a"));
        Path record = homeWithAGame("b").resolve("record.txt");
        Path settings = home("b").resolve("settings.txt");
        String oldEncoding = "# se\u00F1or \u00B3\n";
        Files.writeString(record, oldEncoding, StandardCharsets.ISO_8859_1, StandardOpenOption.APPEND);
        Files.writeString(settings, oldEncoding, StandardCharsets.ISO_8859_1);
        Transcript.piped(home("b"), "import " + export, "").says("Added 1 game.", "mouse = on");
        assertTrue(Files.readString(record, StandardCharsets.ISO_8859_1).contains(oldEncoding));
        assertTrue(Files.readString(settings, StandardCharsets.ISO_8859_1).contains(oldEncoding));
    }

    @Test
    void settingsThatCannotBeSavedWaitAndAreNotCalledFilledIn() throws IOException {
        Transcript.typed(home("a"), "", ":set mouse on\n").says("mouse = on");
        Path export = exported(home("a"));
        Path blocked = Files.createDirectory(home("b").resolve("settings.txt"));
        String said = Transcript.piped(home("b"), "import " + export, "")
                .says("cannot be saved now", "mouse = on")
                .output();
        assertFalse(said.contains("Filled in"));
        Transcript.piped(home("b"), "import " + Transcript.file(folder, "{\"guesses\": {\"3\": 1}}"), "")
                .says("Imported");
        Files.delete(blocked);
        Transcript.typed(home("b"), "", ":set\n").says("mouse = on");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aGameThatTheRecordHasIsNotResumedHoweverManyFollowIt(int gamesBefore) throws IOException {
        Path home = home("a");
        Transcript.typed(home, "", ":giveup\ny\n".repeat(gamesBefore) + "xylyl\n")
                .says("Attempt 2/6");
        byte[] stale = Files.readAllBytes(home.resolve("wordle.txt"));
        Transcript.typed(home, "", ":giveup\nn\n").says("Guess 1: xylyl");
        Transcript.typed(home, "hangman", ":giveup\ny\n".repeat(300)).says("Play again");
        Files.write(home.resolve("wordle.txt"), stale);
        assertFalse(Transcript.typed(home, "", "").says("Attempt 1/6").output().contains("xylyl"));
    }

    /** A link that leads to itself keeps even the administrator out, whom permissions do not stop. */
    @ParameterizedTest
    @ValueSource(strings = {"stats", "stats --json", "stats --csv", "history", "review", "log crane", "export "})
    @DisabledOnOs(OS.WINDOWS)
    void aRecordThatCannotBeReadIsNeverTakenForAnEmptyOne(String command) throws IOException {
        Path closed = Files.createSymbolicLink(folder.resolve("closed"), folder.resolve("closed"));
        Path newer = home("newer");
        Files.writeString(newer.resolve("record.txt"), "terminal-wordle 2\n");
        Path unplugged = home("unplugged");
        Files.createSymbolicLink(unplugged.resolve("record.txt"), folder.resolve("stick/record.txt"));
        Path backup = folder.resolve("backup");
        String commandLine = command.replace("export ", "export " + backup);
        for (Path home : List.of(closed, newer, unplugged)) {
            Transcript.piped(home, commandLine, "").refuses(1, "cannot read ‘" + home.resolve("record.txt"));
        }
        assertFalse(Files.exists(backup));
    }

    @Test
    void withNoHomeThereIsNothingToExport() {
        Path backup = folder.resolve("backup");
        Transcript.of(new FakeHost(Map.of()), List.of("export", backup.toString()))
                .refuses(1, "there is no home folder");
        assertFalse(Files.exists(backup));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "daily", "daily --date 2026-01-01", "--versus", "match --wins 1", "hangman"})
    void aGameGoesOnWithoutARecordThatCannotBeRead(String game) throws IOException {
        Files.createDirectory(home("a").resolve("record.txt"));
        Transcript.typed(home("a"), game, ":giveup\ny\n:giveup\n").says("Unfortunate", "Unfortunate");
    }
}
