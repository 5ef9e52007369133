package terminalwordle.games.wordle.record;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.time.ZonedDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.base.Dice;
import terminalwordle.cli.Transcript;
import terminalwordle.engine.session.Window;
import terminalwordle.screen.Player;

class RecentPlayTest {
    @TempDir
    Path home;

    @Test
    void aPipeGetsTheReportThatATerminalGets() {
        Transcript.typed(home, "daily", "slate\nslate\nslate\ngoofy\nn\n");
        Transcript.typed(home, "daily --date 2026-01-01", ":hint\nslate\nbongo\nn\n");
        Transcript.typed(home, "daily --boards 4", ":giveup\nn\n");
        String shown = Transcript.onTerminal(home, "stats", "")
                .says(
                        "Dailies             2  100%   3.00       1     1",
                        "Daily, 4 boards",
                        "Against the coach  1 won, 1 drawn, 0 lost",
                        "Skill by game",
                        "slate       2  100%   3.00",
                        "bongo",
                        "goofy")
                .output();
        assertFalse(shown.contains("\n\n\n"), shown);
        assertEquals(shown, Transcript.piped(home, "stats", "").output());
    }

    @Test
    void aSlipIsAHabitOnlyInItsThirdGame() {
        Transcript.piped(home, "log -", "2026-12-21 slate slate slate slate goofy\n2026-12-22 slate slate wound\n")
                .says();
        assertFalse(Transcript.piped(home, "stats", "").output().contains("Habit"));
        Transcript.piped(home, "log -", "2026-12-23 crane\n").says();
        Transcript.piped(home, "stats", "").says("Habit to mend      none");
        assertFalse(Transcript.piped(home, "stats --json", "").output().contains("habit"));
        Transcript.piped(home, "log -", "2026-12-24 slate slate bongo\n").says();
        Transcript.piped(home, "stats", "").says("using a gray letter again, in 3 of those games");
        Transcript.piped(home, "stats --json", "").says("\"habit\": {\"slip\": \"gray_again\", \"games\": 3}");
    }

    @Test
    void theFullScreenShowsTheCountsBeforeTheCoachHasFinished() {
        Transcript.typed(home, "daily", "slate\ngoofy\nn\n");
        Player player = Player.at(home, "")
                .holdingJobs()
                .type("\t")
                .choose("Statistics")
                .finishingOneJob();
        player.sees("Dailies 1 100%")
                .seesNo("Against the coach")
                .finishingJobs()
                .sees("Against the coach");
    }

    @Test
    void anEndingSaysWhoseFiguresItShowsAndThatTheDailyStreakStands() {
        Transcript.typed(home, "daily", "goofy\nn\n").says("Your dailies\nPlayed 1");
        Transcript.typed(home, "", ":giveup\nn\n")
                .says("All your Wordles\nPlayed 2", "Streak 0", "Your daily streak of 1 stands.");
        Player.at(home, "")
                .type("\t")
                .choose("Give up", "Give it up")
                .sees("All your Wordles", "Your daily streak of 1 stands.");
    }

    @Test
    void aPlayerOfTheDailiesIsToldWhenTodaysIsWaiting() {
        Player.at(home, "0").seesNo("waiting");
        new Window(home, () -> ZonedDateTime.parse("2026-12-24T12:00Z"), new Dice(1), "daily")
                .win()
                .close();
        Player.at(home, "0").sees("Welcome", "Today's daily is waiting");
        Transcript.typed(home, "0", ":daily\ngoofy\n:play wordle\n")
                .says("Today's daily is waiting", "Congratulations");
        Player.at(home, "0").seesNo("waiting");
    }

    @Test
    void anArchiveGameLeadsToTheNextUnplayedDay() {
        Transcript.typed(home, "daily --date 2026-01-02", ":giveup\nn\n");
        Player.at(home, "daily --date 2026-01-01")
                .type("bongo\r")
                .sees("next day")
                .after(500)
                .type("\r")
                .sees("2026-01-03");
    }
}
