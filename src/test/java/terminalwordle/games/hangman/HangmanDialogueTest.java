package terminalwordle.games.hangman;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.cli.Transcript;
import terminalwordle.words.MeaningTest;
import terminalwordle.words.Resources;

class HangmanDialogueTest {
    @TempDir
    Path home;

    @Test
    void hangmanAddsUpItsPoints() throws IOException {
        Transcript.piped(
                        home,
                        "hangman 0 --words " + Transcript.file(home, "apple\nGo, go!\n"),
                        "a\nl\n*\n:\n:hint\nz\np\ne\nY\ng\no\nn\n")
                .says(
                        "5 letters long",
                        "a _ _ l _",
                        "Possible word matches are: ",
                        "addle adult agile",
                        "You have 2 warnings left.",
                        "One symbol",
                        "You have 5 guesses left.",
                        "Your score for this game is: 20",
                        "Total score: 20",
                        "_ _ ,   _ _ !",
                        "Total score: 32");
        Transcript.piped(home, "hangman --word apple", "*\n").says(" more\n");
        assertFalse(Transcript.piped(home, "hangman --two-player", "42\nsecret\n")
                .says("at least one letter", "6 letters long")
                .output()
                .contains("secret\n"));
    }

    @Test
    void asciiSpellsTheBlanksOut() {
        Transcript.piped(home, "hangman --word apple --ascii", "a\nl\n").says("\n\na blank blank l blank\n");
    }

    @Test
    void wrongUsageIsRefused() {
        Transcript.piped(home, "hangman --word 123", "").refuses(2, "at least one letter");
        Transcript.piped(home, "hangman --hard", "").refuses(2, "does not apply");
    }

    @Test
    void aSeedsSecretAndAFormatOneSaveNeverChange() throws IOException {
        Transcript.piped(home, "hangman 1898", ":giveup\n").says("‘proper’");
        Files.copy(Path.of("src/test/resources/format-1/hangman.txt"), home.resolve("hangman.txt"));
        Transcript.typed(home, "hangman", "").says("2 warnings left", "Available letters: abcdfg");
    }

    @Test
    void everySecretHasAMeaning() {
        assertEquals(List.of(), MeaningTest.without(Resources.lines("wordlists/hangman.txt")));
    }
}
