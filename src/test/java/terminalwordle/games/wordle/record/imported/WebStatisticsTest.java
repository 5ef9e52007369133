package terminalwordle.games.wordle.record.imported;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import terminalwordle.base.Dice;
import terminalwordle.cli.Transcript;
import terminalwordle.engine.session.Window;

class WebStatisticsTest {
    private static final String TIMES =
            "{\"currentStreak\":2,\"maxStreak\":5,\"gamesPlayed\":9,\"guesses\":{\"3\":5,\"4\":3,\"fail\":1}}";

    private static final String LONG_STREAK =
            "{\"guesses\":{\"4\":300,\"fail\":1},\"currentStreak\":300,\"maxStreak\":300,\"lastWonDayOffset\":2012}";

    @TempDir
    Path home;

    private Transcript daily(String json) throws IOException {
        Transcript.piped(home, "import " + Transcript.file(home, json), "").says("Imported");
        return Transcript.piped(home, "stats --json", "");
    }

    static List<String> forms() {
        return List.of(
                "{\"game\":{},\"stats\":" + TIMES + "}",
                "{\"states\":[{\"data\":{\"setLegacyStats\":{\"gamesPlayed\":1,\"guesses\":{\"2\":1}}}},{\"data\":{\"setLegacyStats\":"
                        + TIMES + "}}]}",
                "[{\"player\":{\"stats\":{\"wordle\":{\"legacyStats\":" + TIMES + "}}}}]",
                "{\"other\":\"{no json\",\"nyt-wordle-moogle/ANON\":\"" + TIMES.replace("\"", "\\\"") + "\"}",
                "{\"winDistribution\":[0,0,5,3,0,0],\"gamesFailed\":1,\"currentStreak\":2,\"bestStreak\":5,\"totalGames\":9}");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void theStatisticsAreFoundWhereverTheyStand(String json) throws IOException {
        daily(json)
                .says(
                        "\"daily\": {\"played\": 9, \"won\": 8, \"currentStreak\": 2, \"maxStreak\": 5, \"distribution\": [0,0,5,3,0,0]}");
    }

    /** Day 2015 is the 25th of December 2026, which is today. */
    @ParameterizedTest
    @CsvSource({"2013, 0, 1", "2014, 2, 3", "2015, 2, 2"})
    void theDayOfTheLastWinSaysWhereTheStreakEnds(int lastWin, int streak, int afterLoggingToday) throws IOException {
        String json = TIMES.replace("{\"current", "{\"lastWonDayOffset\":" + lastWin + ",\"current");
        String figures = "\"won\": 8, \"currentStreak\": " + streak + ", \"maxStreak\": 5";
        daily(json).says(figures, "\"daily\"", figures);
        Transcript.piped(home, "log crane", "").says("Logged");
        Transcript.piped(home, "stats --json", "")
                .says("\"elsewhere\": {\"played\": 1, \"won\": 1, \"currentStreak\": " + afterLoggingToday);
    }

    @Test
    void loggedGamesCarryOnAStreakFromTheDayOfItsLastWin() throws IOException {
        daily(LONG_STREAK).says("\"daily\": {\"played\": 301, \"won\": 300, \"currentStreak\": 0, \"maxStreak\": 300");
        Transcript.piped(home, "log -", "2026-12-23 crane\n2026-12-24 moist\n2026-12-25 argue\n")
                .says();
        Transcript.piped(home, "stats --json", "")
                .says("\"elsewhere\": {\"played\": 3, \"won\": 3, \"currentStreak\": 303, \"maxStreak\": 303")
                .says("\"standard\": {\"played\": 304, \"won\": 303,");
        Transcript.onTerminal(home, "stats", "")
                .says(
                        "Imported   301  >99%",
                        "300   300", "Logged       3  100%   1.00     303*  303*", "* with the imported days");
        Transcript.typed(home, "0", ":log slate argue\n")
                .says("Imported and logged games\nPlayed 304 · Won >99% · Streak 303 · Best 303");
    }

    @Test
    void dailiesCarryItOnToo() throws IOException {
        for (int day = 23; day <= 25; day++) {
            ZonedDateTime noon = ZonedDateTime.parse("2026-12-" + day + "T12:00Z");
            Window window = new Window(home, () -> noon, new Dice(day), "daily");
            window.win();
            window.close();
        }
        daily(LONG_STREAK).says("\"currentStreak\": 303", "\"daily\"", "\"currentStreak\": 303");
    }

    @ParameterizedTest
    @CsvSource({"y, 2, 9", "n, 3, 10"})
    void thePlayerSaysWhetherTodaysGameIsInTheFigures(String answer, int streak, int games, @TempDir Path other)
            throws IOException {
        Transcript.piped(home, "import", "9\n89\n2\n5\n0\n0\n5\n3\n0\n0\nperhaps\n" + answer + "\n")
                .says("Is today's game in these figures?", "y or n");
        Transcript.typed(other, "import " + Transcript.file(other, TIMES), answer + "\n")
                .says("Is today's game");
        for (Path each : List.of(home, other)) {
            Transcript.piped(each, "log crane", "").says("Logged");
            Transcript.piped(each, "stats --json", "")
                    .says(
                            "\"elsewhere\": {\"played\": 1, \"won\": 1, \"currentStreak\": " + streak,
                            "\"standard\": {\"played\": " + games + ",");
        }
    }

    @ParameterizedTest
    @CsvSource({"legacyStats, 9", "somethingElse, 40"})
    void anAccountGivesItsDailiesAndItsCalculatedStreaks(String key, int games) throws IOException {
        String account = """
                {"states": [{"game_data": {"setLegacyStats": %2$s}}], "player": {"stats": {"wordle": {
                  "totalStats": {"gamesPlayed": 40, "gamesWon": 40, "guesses": {"4": 40}},
                  "%1$s": %2$s,
                  "calculatedStats": {"currentStreak": 4, "maxStreak": 11, "lastWonPrintDate": "2026-12-25"}}}}}
                """.formatted(key, TIMES);
        daily(account).says("\"daily\": {\"played\": " + games + ",", "\"currentStreak\": 4, \"maxStreak\": 11");
        Transcript.piped(home, "log crane", "").says("Logged");
        Transcript.piped(home, "stats --json", "")
                .says("\"elsewhere\": {\"played\": 1, \"won\": 1, \"currentStreak\": 4");
    }

    @Test
    void theGamesOfAnAccountThatAreLeftOutAreCounted() throws IOException {
        String account = "{\"legacyStats\": " + TIMES + ", \"totalStats\": {\"guesses\": {\"4\": 17}}}";
        Transcript.piped(home, "import " + Transcript.file(home, account), "")
                .says("Imported 9 games", "Left out 8 games");
    }

    @Test
    void anOldCopyOfTheOriginalGameEndsOnTheDayOfItsLastGame() throws IOException {
        String storage = "{\"statistics\": " + TIMES + ", \"gameState\": {\"lastCompletedTs\": 1651406400000}}";
        Transcript.piped(home, "import " + Transcript.file(home, storage), "").says("in a row up to 2022-05-01");
        Transcript.piped(home, "stats --json", "").says("\"daily\": {\"played\": 9, \"won\": 8, \"currentStreak\": 0");
    }
}
