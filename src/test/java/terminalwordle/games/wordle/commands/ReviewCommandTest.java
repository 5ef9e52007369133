package terminalwordle.games.wordle.commands;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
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
        Transcript.onTerminal(home, GAME, "").says("Review\nSkill ", "Luck ", "Words left", "cost most", "Luck: ");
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
                        + "\", \"skill\": [1-9]\\d, \"luck\": \\d+, \"board\": 1}]}\n"),
                json);
    }
}
