package terminalwordle.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.base.Csv;
import terminalwordle.base.Dice;
import terminalwordle.engine.session.Window;
import terminalwordle.parsing.JsonReader;

class ImportCommandTest {
    private static final String WEB =
            "{\"currentStreak\":4,\"maxStreak\":9,\"guesses\":{\"1\":0,\"2\":2,\"3\":7,\"4\":9,\"5\":3,\"6\":1,\"fail\":2},\"gamesPlayed\":24,\"gamesWon\":22,\"winPercentage\":91.7}";
    private static final String IMPORTED =
            "\"daily\": {\"played\": 24, \"won\": 22, \"currentStreak\": 4, \"maxStreak\": 9, \"distribution\": [0,2,7,9,3,1]}";

    @TempDir
    Path home;

    @TempDir
    Path laptop;

    @TempDir
    Path files;

    /** Plays a game at a day and hour of December. It is won after the misses, unless six of them lose it. */
    private static void play(Path machine, String commandLine, int day, int hour, int misses) {
        ZonedDateTime time =
                ZonedDateTime.parse("2026-12-01T00:00Z").plusDays(day - 1).plusHours(hour);
        Window window = new Window(machine, () -> time, new Dice(24L * day + hour), commandLine);
        for (int miss = 0; miss < misses; miss++) {
            window.enter("xylyl");
        }
        if (!window.game().over()) {
            window.win();
        }
        window.close();
    }

    private Transcript carry(Path from, Path to) {
        Path export = files.resolve("export");
        assertEquals(0, Transcript.piped(from, "export " + export, "").status());
        return Transcript.piped(to, "import " + export, "");
    }

    private static String statistics(Path machine) {
        return Transcript.piped(machine, "stats --json", "").output();
    }

    private Transcript importing(String text) throws IOException {
        return Transcript.piped(home, "import " + Transcript.file(files, text), "");
    }

    @Test
    void twoMachinesEndUpAsOneThatPlayedItAll(@TempDir Path single) {
        Dice dice = new Dice(3);
        for (int hour = 0; hour < 24 * 6; hour += 6) {
            String game = hour % 24 == 6 ? "daily" : "";
            boolean lost = dice.below(5) == 0;
            int misses = lost ? 6 : dice.below(4);
            Path machine = dice.below(2) == 0 ? home : laptop;
            play(single, game, 20, hour, misses);
            play(machine, game, 20, hour, misses);
        }
        carry(laptop, home).says("Added ");
        carry(home, laptop);
        carry(laptop, home).says("Added 0 games.\nSkipped 24 games that you had already.\n");
        assertEquals(statistics(home), statistics(laptop));
        assertEquals(counts(single), counts(home));
    }

    /** Each machine deals words of its own, so the figures that depend on the words are left out. */
    private static Map<?, ?> counts(Path machine) {
        Map<?, ?> figures = (Map<?, ?>) JsonReader.read(statistics(machine));
        figures.keySet().removeAll(List.of("skill", "againstTheCoach", "habit", "openers", "recentGames"));
        return figures;
    }

    @Test
    void aDailyPlayedOnBothCountsOnceAsTheWorseAndStaysOnTime() throws IOException {
        play(home, "daily", 24, 9, 1);
        play(laptop, "daily --date 2026-12-24", 25, 9, 4);
        String before = Files.readString(home.resolve("record.txt"));
        carry(laptop, home).says("Added 0 games.", "result for 1 game played on both");
        carry(laptop, home).says("Added 0 games.\nSkipped 1 game");
        carry(home, laptop);
        assertEquals(statistics(home), statistics(laptop));
        String wonInFive =
                "\"daily\": {\"played\": 1, \"won\": 1, \"currentStreak\": 1, \"maxStreak\": 1, \"distribution\": [0,0,0,0,1,0]}";
        assertTrue(statistics(home).contains(wonInFive), statistics(home));
        List<String> after = Files.readAllLines(home.resolve("record.txt"));
        assertTrue(after.containsAll(before.lines().toList()));
    }

    @Test
    void importedSettingsFillInOnlyWhatIsNotSet() {
        Transcript.typed(laptop, "", ":set theme light\n:set keyboard azerty\n");
        Transcript.typed(home, "", ":set theme dark\n");
        carry(laptop, home).says("Filled in your settings: keyboard = azerty.");
        Transcript.typed(home, "", ":set\n").says("theme = dark", "keyboard = azerty");
    }

    @ParameterizedTest
    @CsvSource({"record.txt.import,qwerty", "record.txt,azerty"})
    void anImportThatWasCutShortIsUndoneOrFinishedByTheNextLaunch(String recordWritten, String keyboard)
            throws IOException {
        Transcript.typed(laptop, "", ":set keyboard azerty\n");
        Transcript.piped(laptop, "export " + home.resolve("imported-settings.txt"), "");
        Files.writeString(home.resolve(recordWritten), "terminal-wordle 1\n");
        Transcript.typed(home, "", ":set\n").says("keyboard = " + keyboard);
        assertFalse(Files.exists(home.resolve("imported-settings.txt")));
        assertFalse(Files.exists(home.resolve("record.txt.import")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
    void aBareRecordReadsInAnyEncodingAndDamageIsCounted(String charset) throws IOException {
        String record = Files.readString(Path.of("src/test/resources/format-1/record.txt"));
        String damaged = record + "torn\n";
        byte[] bytes = damaged.replace("\n", "\r\n").getBytes(charset);
        Path file = Files.write(laptop.resolve("record.txt"), bytes);
        Transcript.piped(home, "import --encoding " + charset + " " + file, "")
                .says("Added 9 games.\nSkipped 1 line that is damaged");
        assertEquals(statistics(home), statistics(laptop));
        play(home, "", 25, 20, 0);
        play(laptop, "", 25, 20, 0);
        assertEquals(statistics(home), statistics(laptop));
    }

    @Test
    void theWebGamesStatisticsOpenTheRecordAndTodaysDailyExtendsTheStreak() throws IOException {
        String singleQuoted = "'" + WEB + "'\n";
        String doubleQuoted = "\"" + WEB + "\"";
        String escaped = "\"" + WEB.replace("\"", "\\\"") + "\"";
        for (String text : List.of(WEB, singleQuoted, doubleQuoted, escaped)) {
            importing(text).says("24 games, 22 won, a best streak of 9 and 4 wins in a row up to 2026-12-24");
            assertTrue(statistics(home).contains(IMPORTED), statistics(home));
        }
        play(home, "daily", 25, 9, 0);
        carry(home, laptop).says("Added 1 game.", "Took the other machine's imported figures: 24 games");
        Transcript.piped(laptop, "stats --json", "")
                .says(
                        "\"wordle\": {\"played\": 25, \"won\": 23, \"currentStreak\": 5",
                        "\"daily\": {\"played\": 25, \"won\": 23, \"currentStreak\": 5, \"maxStreak\": 9");
        importing("{\"guesses\":{\"3\":1},\"currentStreak\":1}").says("They replace");
        Transcript.piped(home, "stats --json", "")
                .says("\"daily\": {\"played\": 2, \"won\": 2, \"currentStreak\": 2, \"maxStreak\": 2");
    }

    @Test
    void withNoFileItAsksForTheFigures() {
        Transcript tooFew = Transcript.piped(home, "import", "24\n92\n");
        assertTrue(tooFew.errors().contains("nothing was imported: the figures ended early"));
        Transcript wrongShare = Transcript.piped(home, "import", "24\n50\n4\n9\n0\n2\n7\n9\n3\n1\n");
        assertTrue(wrongShare.errors().contains("is not 50%"));
        Transcript.piped(home, "import", "many\n24\n92%\n4\n9\n0\n2\n7\n9\n3\n1\n")
                .says("whole number", "Win %", "Imported 24 games");
        assertTrue(statistics(home).contains(IMPORTED));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ":22|:21|add up to 22",
                ":24|:20|22 wins, in 20 games",
                ":24|:25|2 failed",
                ":4,|:10,|longer than the longest",
                "k\":9|k\":23|needs more than 22 wins",
                ":24|:-1|whole number",
                ":24|:999999|to 100000",
                "guesses|tries|no \"guesses\"",
                "},|,|JSON is broken",
                "{\"c|c|neither",
                "{\"c|terminal-wordle 2%n|newer version"
            })
    void whatMakesNoSenseIsRefusedWhole(String good, String bad, String cause) throws IOException {
        importing(WEB.replace(good, bad.formatted())).refuses(1, cause);
        assertFalse(Files.exists(home.resolve("record.txt")));
    }

    @Test
    void anExportReplacesOnlyAnEarlierOne() throws IOException {
        play(home, "", 25, 9, 0);
        Transcript.piped(home, "export " + home.resolve("record.txt"), "").refuses(1, "no earlier export");
        Transcript.piped(home, "export " + files, "").refuses(1, "it is a folder");
        Transcript.piped(home, "import " + files.resolve("none"), "").refuses(1, "nothing was imported from");
    }

    @Test
    void theSpreadsheetHasARowForEachGameAndNoFormula() throws IOException {
        Files.copy(Path.of("src/test/resources/format-1/record.txt"), home.resolve("record.txt"));
        List<String> rows =
                Transcript.piped(home, "stats --csv", "").output().lines().toList();
        assertEquals(
                List.of(
                        "date,game,language,answer,result,score,moves,details",
                        "2026-12-24,wordle,en,elbow,won,2,:hint crane elbow,length=5 tries=6 boards=1 mode=normal origin=archive number=357 answers=elbow"),
                rows.subList(0, 2));
        assertEquals(9, rows.size());
        assertEquals(
                "'=1+1,'+a,'-b,'@c,' =d,\"e;'=f\",\"\"\"g\"\", h\"",
                Csv.row(List.of("=1+1", "+a", "-b", "@c", " =d", "e;=f", "\"g\", h")));
    }
}
