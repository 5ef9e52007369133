package terminalwordle.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.Style;

class ThemeTest {
    private static final String QUESTION = "\u001b]11;?\u0007";
    private static final String BLACK = "\u001b]11;rgb:0000/0000/0000\u001b\\";
    private static final String WHITE = "\u001b]11;rgb:ffff/ffff/f0f0\u001b\\";
    private static final String REPORTS_ON = "\u001b[?2031h";
    private static final String REPORTS_OFF = "\u001b[?2031l";
    private static final String SAYS_LIGHT = "\u001b[?997;2n";

    private static Player on(String term, String... options) {
        return new Player(Map.of("TERM", term), List.of(options));
    }

    private static long questionsTo(Player player) {
        return Pattern.compile(QUESTION, Pattern.LITERAL)
                .matcher(player.sent())
                .results()
                .count();
    }

    private static Style keyIn(String theme) {
        return on("xterm", "--theme", theme).styleOf("Q");
    }

    @Test
    void itAsksOnceDrawsWithoutWaitingAndFollowsTheReply() {
        Player player = on("xterm-256color").sees("Welcome");
        int neutral = player.styleOf("Q").background();
        player.type(WHITE).type("cr");
        assertEquals(keyIn("light"), player.styleOf("Q"));
        assertNotEquals(neutral, player.styleOf("Q").background());
        assertEquals(1, questionsTo(player));
        assertTrue(player.sent().contains(REPORTS_ON));
    }

    @Test
    void aReportOfTheThemeIsNotBelievedButTheBackgroundIsAskedForAgain() {
        Player player = on("xterm-ghostty").type(BLACK).type(SAYS_LIGHT);
        assertEquals(keyIn("dark"), player.styleOf("Q"));
        assertEquals(2, questionsTo(player));
        assertEquals(keyIn("dark"), player.type(BLACK).styleOf("Q"));
        assertEquals(keyIn("light"), player.type(SAYS_LIGHT).type(WHITE).styleOf("Q"));
        assertEquals(3, questionsTo(player));
        assertTrue(player.idle());
    }

    @Test
    void onlyOneQuestionIsOpenAtATime() {
        Player player = on("xterm").type(SAYS_LIGHT).type(SAYS_LIGHT);
        assertEquals(1, questionsTo(player));
        assertEquals(2, questionsTo(player.type(BLACK + SAYS_LIGHT).type(SAYS_LIGHT)));
    }

    @Test
    void aReportAsksNothingOfATerminalThatIsBeingLeftOrWhoseThemeIsSet() {
        assertEquals(1, questionsTo(on("xterm").type(BLACK).type(SAYS_LIGHT + "\u0003")));
        assertEquals(0, questionsTo(on("xterm", "--theme", "dark").type(SAYS_LIGHT)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "]11;rgb:00/00/00\u0007",
                "]11;rgba:0/0/0/f\u001b\\",
                "]11;rgb:xx/00\u0007",
                "]11;abcde\u0007",
                "[?1;2c",
                "[?997;9n"
            })
    void noReplyTypesHoweverLateItsRestComes(String reply) {
        Player player = on("xterm", "hangman", "--word", "apple")
                .type("\u001b")
                .after(20)
                .type(reply);
        assertFalse(player.contest().begun());
        Player late = on("xterm", "--word", "apple")
                .type("\u001b")
                .after(200)
                .type(reply)
                .press(Key.ESCAPE);
        assertEquals(on("xterm", "--word", "apple").words(), late.words());
    }

    @Test
    void aTerminalThatMightPrintTheQuestionIsNotAskedAndNorIsOneWhoseThemeIsSet() {
        for (Player player : List.of(
                on("linux"),
                on("vt100"),
                on("eterm-color"),
                on("xterm", "--theme", "dark"),
                new Player(Map.of("TERM", "xterm", "NO_COLOR", "1"), List.of()))) {
            assertFalse(player.sent().contains("]11;") || player.sent().contains("2031"));
        }
    }

    @Test
    void suspendingWaitsForTheReplyButNotForEver() {
        Player answered = on("xterm").press(Key.CTRL_Z);
        assertFalse(answered.sent().contains(REPORTS_OFF));
        assertTrue(answered.type(BLACK).sent().contains(REPORTS_OFF));
        assertTrue(on("xterm").press(Key.CTRL_Z).after(200).sent().contains(REPORTS_OFF));
    }

    @Test
    void noOtherReplyEndsTheWaitSinceGnuScreensOwnComeFirst() {
        Player player = on("screen").press(Key.CTRL_Z).type("\u001b[?1;2c");
        assertFalse(player.sent().contains(REPORTS_OFF));
        assertTrue(player.type(BLACK).sent().contains(REPORTS_OFF));
    }

    @Test
    void theBackgroundIsAskedForAgainAfterASuspension() {
        assertEquals(2, questionsTo(on("xterm").type(BLACK).press(Key.CTRL_Z)));
    }

    @Test
    void theFirstKeyCountsInATerminalThatEndsItsReplyWithTheFirstByteOfTheQuestionsEnding() {
        Player player = on("rxvt-unicode-256color", "hangman", "--word", "apple");
        String sent = player.sent();
        char ending = sent.charAt(sent.indexOf("]11;?") + "]11;?".length());
        player.type("\u001b]11;rgb:ffff/ffff/ffff" + ending).type("a");
        assertTrue(player.contest().begun());
    }
}
