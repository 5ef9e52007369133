package terminalwordle.games.wordle.commands.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.cli.Transcript;

class ReviewCommandTest {
    private static final String GAME = "review --word might crane light fight might";

    @TempDir
    Path home;

    @Test
    void aTerminalGetsTheGamesFiguresFirstAndAPipeItsTable() {
        Transcript.onTerminal(home, GAME, "")
                .says("Review\nSolved in 4 tries.\nSkill ", "Luck ", "Words left", "cost most", "Luck: ");
        Transcript.piped(home, GAME, "").says("Review\nGuess ", "Words left", "cost most", "Skill ", "Luck: ");
    }

    @Test
    void aGuessOpensToItsWordsAndAPicture() {
        Transcript.piped(home, GAME + " --guess 3 --ascii", "")
                .says(
                        "Guess 3: fight",
                        "_IGHT",
                        "words fit: ",
                        "might",
                        "Your 'fight' makes 2 groups",
                        "fight .gggg ###",
                        "< yours",
                        "The coach's",
                        "A bar is");
        Transcript.piped(home, GAME + " --guess 5", "").refuses(2, "from 1 to 4");
        Transcript.typed(home, "--word might", "crane\nmight\n:review 2\n").says("Guess 2: might");
    }

    @ParameterizedTest
    @ValueSource(strings = {"indie slate price movie indie", "xylyl slate xylyl", "qxzzq qxzzq"})
    void aGuessThatCouldBeTheAnswerNeverScoresNothing(String game) {
        String json = Transcript.piped(home, "review --json --word " + game, "")
                .says("{\"skill\": ", "\"luck\": ", "\"guesses\": [")
                .output();
        assertTrue(
                json.matches("(?s).*\\{\"word\": \"" + game.substring(0, 5)
                        + "\", \"skill\": [1-9]\\d, \"luck\": \\d+, \"board\": 1}], \"coach\": .*\n"),
                json);
    }

    @Test
    void theSameGuessesGetTheSameReviewWhereverTheyWerePlayed() {
        Transcript.typed(home, "daily", "slate\ncrony\nwoody\nboozy\ngoofy\nn\n")
                .says("Congratulations");
        Transcript elsewhere = Transcript.piped(home, "review --word goofy slate crony woody boozy goofy", "");
        assertEquals(elsewhere, Transcript.piped(home, "review", ""));
        elsewhere.says("Risk", "goofy", "%/0%", "risk of losing");
    }

    @Test
    void aReviewSaysHowTheGameEndedAndEndsWithTheCoachsOwn() {
        String lost = "review --word mound adieu bound found hound pound round";
        String shown = Transcript.onTerminal(home, lost, "")
                .says("Lost after 6 tries. The word was ‘mound’.", "8 to 7")
                .output();
        assertTrue(shown.matches("(?s).*The coach would have taken \\d tries: trace, [a-z, ]*mound\\.\n"), shown);
        Transcript.piped(home, lost, "").says("8 > 7", "Lost after 6 tries");
        Transcript.piped(home, lost + " --json", "").says("\"coach\": [\"trace\",", "\"mound\"]}");
        Transcript.piped(home, "review --word mound adieu", "").says("Not finished after 1 try.");
    }

    @Test
    void onSeveralBoardsAGuessHasOneSkill() {
        String game = "review --boards 2 --word crane,light nacre caner crane might light";
        String row = "{\"word\": \"crane\", \"skill\": 99, ";
        Transcript.piped(home, game + " --json", "").says(row, "\"board\": 1}", row, "\"board\": 2}");
        Transcript.piped(home, game, "")
                .says("Board 1: ‘crane’", "Solved by guess 3.", "Board 2: ‘light’", "cost most");
        Transcript.onTerminal(home, game, "").says("Solved in 5 tries.", "#1", "#2", "CRANE   won");
        Transcript.piped(home, game + " --guess 2", "").says("Guess 2: caner", "Board 1", "Board 2");
        Transcript.piped(home, "review --boards 4 --word crane,light slate", "").refuses(2, "one for each board");
        Transcript.piped(home, "review --word crane,light,moist slate", "").refuses(2, "1, 2 or 4 boards");
        Transcript.piped(home, "review --word crane,lights slate", "").refuses(2, "‘lights’ has 6 letters");
    }

    @Test
    void aReviewOfAGameWithHintsSaysThatItDoesNotAllowForThem() {
        Transcript.typed(home, "--word might", "crane\n:hint\n:hint\nmight\n:review\n")
                .says("You took 2 hints. The review rates");
        Transcript.onTerminal(home, "review", "").says("You took 2 hints.");
        assertFalse(Transcript.onTerminal(home, GAME, "").output().contains("hint"));
    }

    @Test
    void theTwoPicturesOfAGuessShareOneScale() {
        String shown = Transcript.piped(home, "review --ascii --word dandy hound daisy dandy --guess 2", "")
                .output();
        List<String> fullBars =
                shown.lines().filter(line -> line.contains("#".repeat(12))).toList();
        assertEquals(1, fullBars.size(), shown);
        assertTrue(fullBars.get(0).startsWith("dines"), shown);
    }
}
