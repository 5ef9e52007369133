package terminalwordle.games.hangman;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import terminalwordle.screen.Player;
import terminalwordle.terminal.Key;

class HangmanScreenTest {
    private static Player playing(String secret) {
        return new Player(Map.of(), List.of("hangman", "--word", secret));
    }

    @Test
    void inHangmanOneKeyIsOneGuessAndSpaceEnterAndPastesAreNone() {
        Player player =
                playing("apple").type(" \r\u001b[200~zzz\u001b[201~\u001b[A").sees("Guesses 6", "Warnings 3");
        player.type("?")
                .sees("Warnings 2")
                .type("al*")
                .sees("Possible word matches are:", "ankle")
                .type("\r");
        player.type("zpey")
                .sees("Your score for this game is: 20")
                .after(500)
                .type("y")
                .sees("Total score: 20", "Guesses 6");
    }

    @Test
    void theHelpAndTheMenuKeepTheHintSymbolSecret() {
        playing("apple")
                .press(Key.F1)
                .sees("One symbol")
                .seesNo("*")
                .type("\r\t")
                .choose("Hint")
                .sees("One symbol")
                .seesNo("*");
    }

    @Test
    void theLongestPhraseFitsAndIsShownWhenLost() {
        playing("the quick brown fox ".repeat(9) + "jumps over lazy dogs")
                .type("1234567890")
                .sees("Unfortunate!", "lazy dogs’.", "Guesses 0");
    }

    @Test
    void theSecretOfTwoPlayersIsTypedUnseen() {
        Player.of("")
                .type("\t")
                .choose("Other games", "Hangman for two")
                .type("hush")
                .seesNo("HUSH")
                .type("\r")
                .sees("4 letters");
    }
}
