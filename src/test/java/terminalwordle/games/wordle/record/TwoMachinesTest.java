package terminalwordle.games.wordle.record;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.cli.Transcript;
import terminalwordle.host.FakeHost;
import terminalwordle.store.Store;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;

/** Logged games and imported figures on their way between machines, those that an earlier release stored among them. */
class TwoMachinesTest {
    @TempDir
    Path folder;

    private int minutes;

    /** Each run is a minute later than the one before. */
    private Transcript on(String machine, String commandLine) {
        minutes++;
        ZonedDateTime now = ZonedDateTime.parse("2026-12-25T09:00Z").plusMinutes(minutes);
        FakeHost host = FakeHost.at(folder.resolve(machine)).withClock(() -> now);
        return Transcript.of(host, Text.split(commandLine, ' ')).says();
    }

    private Transcript carry(String from, String to) {
        Path export = folder.resolve("export-" + minutes);
        on(from, "export " + export);
        return on(to, "import " + export);
    }

    /** Returns the answers that count, oldest first, after checking that both machines agree on everything. */
    private List<String> answersAfterExchange(String one, String other) {
        carry(one, other);
        carry(other, one);
        carry(one, other).says("Added 0 games.");
        assertEquals(on(one, "stats --json"), on(other, "stats --json"));
        assertEquals(on(one, "history --json"), on(other, "history --json"));
        Matcher answers = Pattern.compile("\"answer\": \"(\\w+)")
                .matcher(on(one, "history --json").output());
        return answers.results().map(answer -> answer.group(1)).sorted().toList();
    }

    /** Logs a win at the first try as release 1.1.0 did. With no answer, it takes the day's game out. */
    private void logAsBefore(String machine, String answer) {
        minutes++;
        long revision = ZonedDateTime.parse("2026-12-25T09:00Z")
                .plusMinutes(minutes)
                .toInstant()
                .toEpochMilli();
        String id = "elsewhere-en-2026-12-25-" + revision;
        Facts game = new Facts("length=5 tries=6 boards=1 mode=normal origin=elsewhere number=0 answers=" + answer);
        Entry entry = new Entry(id, "elsewhere", "2026-12-25", game, answer, Entry.Result.WON, 1);
        if (answer.isEmpty()) {
            entry = new Entry(id, "elsewhere", "2026-12-25", Facts.none(), "", Entry.Result.LOST, 0);
        }
        Store store = Store.of(Map.of("WORDLE_HOME", folder.resolve(machine).toString()));
        store.record().append(List.of(entry.with("revision", Long.toString(revision))));
    }

    private Transcript importFigures(String machine, int games) throws IOException {
        return on(machine, "import " + Transcript.file(folder, "{\"guesses\": {\"3\": " + games + "}}"));
    }

    private void assertImported(int games, String... machines) {
        for (String machine : machines) {
            on(machine, "stats --json").says("\"daily\": {\"played\": " + games + ",");
        }
    }

    @Test
    void twoAnswersOfOneDateAreBothKeptAndTheFirstDecidesTheStreak() {
        on("a", "log crane --word moist");
        on("b", "log argue");
        carry("b", "a").says("Added 1 game.");
        assertEquals(List.of("argue", "moist"), answersAfterExchange("a", "b"));
        on("b", "stats --json").says("\"elsewhere\": {\"played\": 2, \"won\": 1, \"currentStreak\": 0");
    }

    @Test
    void aCorrectionOrARemovalFromTheOtherMachineIsNamed() {
        on("a", "log crane argue");
        on("a", "log moist");
        carry("a", "b").says("Added 2 games.");
        on("b", "log slate argue");
        on("b", "log --remove --word moist");
        carry("a", "b").says("Added 0 games.");
        carry("b", "a")
                .says("Added 0 games.", "Corrected 1 logged game", "‘argue’ on 2026-12-25", "Took out 1", "‘moist’");
        assertEquals(List.of("argue"), answersAfterExchange("a", "b"));
        on("a", "history --json").says("[\"slate\",\"argue\"]");
    }

    @Test
    void whatAnEarlierReleaseReplacedOrRemovedStaysSo() {
        logAsBefore("a", "argue");
        carry("a", "b");
        logAsBefore("a", "moist");
        assertEquals(List.of("moist"), answersAfterExchange("a", "b"));
        on("b", "log grain");
        assertEquals(List.of("grain", "moist"), answersAfterExchange("a", "b"));
        logAsBefore("a", "");
        assertEquals(List.of(), answersAfterExchange("b", "a"));
    }

    @ParameterizedTest
    @CsvSource({"argue, argue grain moist", "'', grain moist"})
    void anEarlierReleasesEntryHidesNoGameThatItsMachineNeverHad(String last, String expected) {
        logAsBefore("a", "moist");
        on("a", "log grain");
        logAsBefore("b", "crane");
        logAsBefore("b", last);
        assertEquals(Text.split(expected, ' '), answersAfterExchange("a", "b"));
        assertEquals(Text.split(expected, ' '), answersAfterExchange("b", "c"));
        on("c", "log --remove --word moist");
        assertFalse(answersAfterExchange("c", "a").contains("moist"));
    }

    @Test
    void theFiguresWithMoreGamesStayAndTheOthersAreNamed() throws IOException {
        importFigures("a", 300);
        importFigures("b", 2);
        carry("b", "a").says("Kept your imported figures, which have more games: 300 games", "Left out", "2 games");
        carry("a", "b").says("Took the other machine's imported figures", "300 games", "They replace yours: 2 games");
        carry("b", "a");
        assertImported(300, "a", "b");
    }

    @Test
    void figuresThatWereCorrectedStayCorrectedOnEveryMachine() throws IOException {
        importFigures("a", 300);
        carry("a", "b");
        carry("a", "c");
        importFigures("a", 30).says("Imported 30 games", "They replace the figures imported before: 300 games");
        carry("b", "a").says("Kept your imported figures, which were imported later");
        carry("a", "d");
        carry("c", "d");
        carry("d", "c");
        carry("c", "b");
        assertImported(30, "a", "b", "c", "d");
    }

    @Test
    void figuresThatAnEarlierReleaseCorrectedStayCorrected() throws IOException {
        Path corrected = Path.of("src/test/resources/format-1-with-corrected-figures/record.txt");
        List<String> lines = Files.readAllLines(corrected);
        Files.copy(corrected, Files.createDirectory(folder.resolve("a")).resolve("record.txt"));
        Files.write(
                Files.createDirectory(folder.resolve("b")).resolve("record.txt"),
                List.of(lines.get(0), Lists.last(lines)));
        assertImported(300, "b");
        carry("b", "a");
        carry("a", "b");
        assertImported(30, "a", "b");
    }
}
