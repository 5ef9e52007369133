package terminalwordle.history;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.cli.Transcript;
import terminalwordle.parsing.JsonReader;
import terminalwordle.screen.Player;
import terminalwordle.terminal.Key;

class HistoryTest {
    private static final String GAMES = """
            2021-06-18 crane
            2024-06-03 moist crane
            2024-06-04 crane moist argue
            2024-06-30 adieu bound found hound pound round =mound
            2024-08-01 slate grain
            """;

    @TempDir
    Path home;

    @BeforeEach
    void logSomeGames() {
        Transcript.piped(home, "log -", GAMES).says("Logged 5 games");
    }

    private Transcript run(String commandLine) {
        return Transcript.piped(home, commandLine, "");
    }

    /** Returns one fact of each game that the history lists with some options. */
    private String listed(String key, String commandLine) {
        Map<?, ?> json =
                (Map<?, ?>) JsonReader.read(run(commandLine + " --json").says().output());
        return ((List<?>) json.get("games"))
                .stream()
                        .map(game -> String.valueOf(((Map<?, ?>) game).get(key)))
                        .collect(Collectors.joining(" "));
    }

    @Test
    void aMonthHasItsCalendarAndItsGamesKeepTheirNumbers() {
        run("history --month 2024-06")
                .says("June 2024", "3 games, 2 won · average 2.50", "  2  3  ·", "X", "2  2024-06-30", "--game 2");
        assertEquals("2 3 4", listed("number", "history --month 2024-6"));
        run("history --month 2024-07").says("no such game");
        run("history --month 2024-06 --spoken").says("June 2024 has 3 days with a game, of which you won 2.");
        assertEquals(
                run("history --month 2024-06").output(),
                run("history --month 06/2024").output());
        run("history --month 2024-13").refuses(2, "a month is written like");
    }

    @Test
    void aWordIsFoundAsTheAnswerOrAsAGuessButNotAsAPartOfOne() {
        assertEquals("3 4 5", listed("number", "history --find CRANE"));
        assertEquals("2", listed("number", "history --find mound"));
        assertEquals("3 4", listed("number", "history --find crane --month 2024-06"));
        assertEquals("", listed("number", "history --find ran"));
        run("history --find crane --months").refuses(2, "the months count every game");
    }

    @Test
    void accentsAreFoldedAsTheLanguageOfEachGameDoes() {
        run("log --language es árbol señor").says("Logged");
        assertEquals("señor", listed("answer", "history --find ÁRBOL"));
        assertEquals("señor", listed("answer", "history --find SEÑOR"));
        assertEquals("", listed("answer", "history --find senor"));
        assertEquals("grain", listed("answer", "history --find sláte"));
    }

    @Test
    void theOtherGamesAreSearchedToo() throws IOException {
        Transcript.typed(home, "scrabble --hands 1 --hand hst*q", "n\nsh*t\n.\nn\nn\n");
        assertEquals("1", listed("number", "scrabble history --find SHOT"));
        assertEquals("1", listed("number", "scrabble history --find sh*t"));
        assertEquals("", listed("number", "scrabble history --find hot"));
        run("scrabble history --months --json").says("\"games\": 1, \"won\": 1, \"average\": null, \"skill\": null");

        Path sample = Path.of("src/test/resources/format-1-with-hangman-dailies/record.txt");
        Files.write(home.resolve("record.txt"), Files.readAllBytes(sample));
        assertEquals("jazz", listed("secret", "hangman history --find Jazz"));
        assertEquals("50% off", listed("secret", "hangman history --find off"));
    }

    @Test
    void onlyALoggedGameOfFiveEnglishLettersHasTheTimesNumber() {
        run("log --date 2024-08-02 --language es señor").says("Logged");
        run("log --date 2024-08-03 garden").says("Logged");
        Transcript.typed(home, "daily", ":giveup\ny\n");
        assertEquals("null null null 1139 1107 1081 1080 null", listed("puzzle", "history"));
        run("history").says("2024-06-04  logged  argue  3/6  Times #1081");
    }

    @Test
    void theTimesNumberFindsItsGame() {
        assertEquals("argue", listed("answer", "history --puzzle #1,081"));
        assertEquals("argue", listed("answer", "history --find 1081"));
        run("review --puzzle 1,081").says("Solved in 3 tries.", "argue");
        run("review --puzzle 1082").refuses(1, "puzzle 1082, of 2024-06-05, is not logged");
        run("review --puzzle 1081 --game 1").refuses(2, "each names a game");
        run("review --puzzle 1081 --word crane crane").refuses(2, "each names a game");
        run("hangman history --puzzle 1081").refuses(2, "--puzzle");
    }

    @Test
    void aGameWithoutWordsIsListedAndCountedButNotRated() {
        Transcript.piped(home, "log -", "Wordle 1,140 5/6\n").says();
        run("history").says("1  2024-08-02  logged  ?????  5/6  Times #1140", "--game 2");
        run("history --month 2024-08").says("  2  5  ·");
        run("history --spoken").says("puzzle 1140: won in 5, with no words logged.");
        run("history --puzzle 1140 --json").says("\"answer\": null", "\"tries\": 5");
        run("history --months --json")
                .says("\"2024-08\", \"games\": 2, \"won\": 2, \"average\": 3.50", "\"rated\": 1, \"unrated\": 0");
    }

    @Test
    void yesterdayIsADateEverywhere() {
        run("log --date Yesterday crane").says("Logged for 2026-12-24.");
        Transcript.piped(home, "log -", "TODAY moist\n").says("Logged 1 game");
        Transcript.typed(home, "0", ":log yesterday slate\n").says("Logged for 2026-12-24");
        for (String game : List.of("", "hangman ", "scrabble ")) {
            assertEquals(
                    run(game + "daily --date 2026-12-24").output(),
                    run(game + "daily --date yesterday").says().output());
        }
        Transcript.typed(home, "0", ":daily yesterday\n").says("357");
    }

    @Test
    void lineModeHasTheMonthsAndTheSearch() {
        Transcript.typed(home, "0", ":history months\n:history 2024-06\n:history find Slate\n:history soon\n")
                .says(
                        "Wordle by month",
                        ":history 2024-08 lists",
                        "mound",
                        ":history 2 reviews",
                        "grain",
                        "not ‘soon’");
    }

    private Player inTheHistory() {
        return Player.at(home, "").type("\t").choose("Coach", "Wordle history");
    }

    @Test
    void inTheFullScreenAMonthOpensItsGames() {
        Player player = inTheHistory().sees("m months", "f find").type("m").sees("Wordle by month", "▶ August 2024");
        player.seesNo("rated so far").press(Key.RIGHT).sees("Wordle by month");
        player.press(Key.DOWN).press(Key.ENTER).sees("Wordle history · June 2024", "mound");
        player.press(Key.LEFT)
                .sees("Wordle history · August 2024")
                .press(Key.ENTER)
                .sees("S L A T E");
    }

    @Test
    void theMonthsShowBeforeTheirSkillAndTheSelectionStaysWhenThatComes() {
        Player player = inTheHistory().holdingJobs().type("m").finishingOneJob().sees("0 of 5 games rated", "2.50");
        player.press(Key.DOWN).finishingJobs().seesNo("rated so far").sees("▶ June 2024");
    }

    @Test
    void inTheFullScreenAWordIsAskedFor() {
        Player player = inTheHistory().type("f\r").sees("Name a word to find");
        player.type("moist\r")
                .sees("2 games", "argue")
                .seesNo("grain")
                .press(Key.ENTER)
                .sees("A R G U E");
    }
}
