package terminalwordle.screen;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import terminalwordle.play.Request;
import terminalwordle.play.ScrabbleGame;
import terminalwordle.terminal.Key;

class OtherGamesScreenTest {
    private static Player hangman(String secret) {
        return Player.of(new Request.ForHangman(OptionalLong.empty(), Optional.of(secret), false, 0));
    }

    private static Player scrabble(String tiles, boolean versus) {
        return Player.of(new Request.ForScrabble(
                OptionalLong.of(1),
                OptionalInt.of(1),
                OptionalInt.of(7),
                Optional.of(tiles),
                versus,
                ScrabbleGame.Totals.NONE));
    }

    @Test
    void inHangmanOneKeyIsOneGuessAndSpaceEnterAndPastesAreNone() {
        Player player =
                hangman("apple").type(" \r\u001b[200~zzz\u001b[201~\u001b[A").sees("Guesses 6", "Warnings 3");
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
        hangman("apple")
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
        hangman("the quick brown fox ".repeat(9) + "jumps over lazy dogs")
                .type("1234567890")
                .sees("Unfortunate!", "lazy dogs’.", "Guesses 0");
    }

    @Test
    void tilesMoveFromTheRackAndTheScoreShowsWithoutGivingTheWordAway() {
        Player player = scrabble("acfi*tx", false)
                .type("q")
                .sees("Please answer y or n.")
                .type("nfzxfi")
                .sees("F X I", "13 × 9 = 117 points");
        player.type("\u0015fix")
                .sees("13 × 9 = 117 points")
                .type("\r")
                .sees("\"fix\" earned 117 points. Total: 117 points.", "A C * T");
        player.after(7)
                .type(" ")
                .seesNo("A C * T")
                .type(".\r")
                .seesNo("Replay")
                .type(".y")
                .sees("Replay this hand?");
        player.type("n").sees("Best possible: ", "Total score over 1 hand: 117");
    }

    @Test
    void substitutionRefusesWhatTheHandLacksAndTheComputersWordsAreTaken() {
        scrabble("acfi*tx", false)
                .type("y*")
                .sees("The wildcard cannot")
                .type("z")
                .sees("not a letter in your hand")
                .type("x")
                .sees("‘x’ became");
        scrabble("qizzz", true)
                .type("n.y")
                .sees("Computer", "zizz 775")
                .type("yzizz\r")
                .sees("That cost nothing.");
    }

    @Test
    void fifteenTilesFit80By24() {
        scrabble("abcdefghijklmno", false).sees("A B C D E F G H I J K L M N O", "1 3 3 2 1 4 2 4 1 8 5 1 3 1 1");
    }
}
