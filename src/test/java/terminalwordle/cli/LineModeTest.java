package terminalwordle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.play.ScrabbleWording;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Letters;

class LineModeTest {
    @TempDir
    Path home;

    private String file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(home, "list", ".txt"), text)
                .toString();
    }

    @Test
    void refusalsUseNoTryAndEntriesAreCleaned() {
        Outcome.piped(home, "--word grain --hard", "gr4in\n\ngrains\nzzzzz\n\u001b[2J\n  GRAPE \r\nflint\n")
                .says(
                        "Letters only",
                        "Not enough letters",
                        "Only 5-letter words",
                        "Not in word list",
                        "Attempt 1/6: \\x1b[2J\nLetters only",
                        "Attempt 1/6: GRAPE\n🟩 🟩 🟩",
                        "1st letter must be G",
                        "Attempt 2/6: \n");
        Outcome.piped(home, "--word geese --hard", "eerie\nlease\ncrane\nverge\n")
                .says("Attempt 2/6: lease\nGuess must contain 3 Es");
        Outcome.piped(home, "--word grain --strict", "apple\nadorn\nbraid\nbrain\n")
                .says("1st letter cannot be A", "Guess cannot contain B");
    }

    @Test
    void asciiSpellsEverythingOut() {
        Outcome outcome = Outcome.piped(home, "--word grain --ascii", "apple\n:board\n:help\n:stats\ngrain\n");
        outcome.says(
                "A yellow, P gray, P gray, L gray, E gray",
                "Guess 1: apple",
                "Letters yellow: A",
                "Letters gray: E L P",
                "D gray, O gray, D green",
                "You guessed 'grain'");
        assertTrue(outcome.output().chars().allMatch(c -> c < 128));
        Outcome.piped(home, "hangman --word apple --ascii", "a\nl\n").says("\n\na blank blank l blank\n");
        Outcome.piped(home, "scrabble --hand ab* --hands 1 --ascii", "").says("Current hand: a b wildcard");
    }

    @Test
    void anEndlessLineIsCutOff() {
        assertTrue(Outcome.piped(home, "--word grain", "a".repeat(5_000_000) + "\ngrain")
                        .says("Only 5-letter words", "Congratulations")
                        .output()
                        .length()
                < 5000);
    }

    @Test
    void aPipedGameReadsAndWritesNoFiles() throws IOException {
        Files.writeString(home.resolve("settings.txt"), "ascii = on");
        Files.writeString(home.resolve("words.txt"), "Zzzzz");
        Outcome.piped(home, "", "zzzzz\n:set hard on\n:giveup\n").says("Not in word list", "The word was ‘");
        assertEquals(2, home.toFile().list().length);
        Outcome.typed(home, "", "zzzzz\n").says("Z gray");
        Outcome.typed(home, "--no-ascii", "").says("Guess 1: zzzzz", "⬛");
    }

    @Test
    void onATerminalAGameEndsWithStatisticsShareTextAndAQuestion() {
        Outcome.typed(home, "daily --hard --colorblind", "goofy\nmaybe\n:review\ny\n:quit\n")
                .says(
                        "Daily 358",
                        "Played 1 · Won 100% · Streak 1",
                        "1 < last",
                        "Terminal Wordle Daily 358 1/6*\n\n🟧🟧🟧🟧🟧",
                        "Next daily in 5h 30m",
                        "Play again? (y/n)",
                        "Please answer y or n.",
                        "Words left",
                        "Puzzle ");
        Outcome.piped(home, "review", "").says("goofy");
    }

    @Test
    void theNthPuzzleOfAFileIsItsNthUsableWord() throws IOException {
        String list = file("Spelling list\nclass\ncan't\nzebra\nxyzzy\n");
        Outcome outcome =
                Outcome.piped(home, "4 --words " + list, "xyzzy\nzebra\n").says("Attempt 2/6", "You guessed ‘zebra’");
        assertEquals(
                "Read 3 words, starting with ‘class’; skipped 2 of other lengths and 1 like ‘can't’.\n",
                outcome.errors());
        Outcome.piped(home, "0 --length any --words " + list, "").says("an 8-letter word");
        Outcome.piped(home, "--length 6 --words " + list, "").refuses(1, "has no 6-letter word");
        Outcome.piped(home, "--word grain --dictionary " + list, "aahed\napple\n")
                .says("Not in word list", "Attempt 2/6");
    }

    @Test
    void aMatchRunsToItsTarget() throws IOException {
        Outcome.piped(home, "match --points --target 10 --words " + file("grain"), "apple\ngrain\n:giveup\ngrain\n")
                .says(
                        "Points: 0/10",
                        "Points: 5/10",
                        "Unfortunate",
                        "Points: 11/10",
                        "You won the match!",
                        "Game 2: grain, lost, 0 points");
        Outcome.typed(home, "match", "x\n\n").says("How many wins? [3]", "must be a whole number", "Games won: 0/3");
    }

    @Test
    void variantsNameTheirRules() throws IOException {
        Outcome.piped(home, "0 --boards 2 --words " + file("grain apple"), "grain\nflint\n:hint\n:giveup\n")
                .says(
                        "7 chances to guess two 5-letter words",
                        "Board 1: 🟩",
                        "Board 2: ",
                        "flint\nBoard 2: ",
                        "Board 2: 1 answer still fits.",
                        "The word was ‘apple’");
        Outcome.piped(home, "--absurd", "fuzzy\n".repeat(6)).says("Attempt 7: ");
        String code = Outcome.piped(home, "challenge planet --hard --tries 3", "")
                .output()
                .strip();
        Outcome.piped(home, "--code " + Letters.lower(code), "plants\nbottle\nplanet\n")
                .says("3 chances to guess a 6-letter", "must be P", "Congratulations");
    }

    @Test
    void hangmanAddsUpItsPoints() throws IOException {
        Outcome.piped(home, "hangman 0 --words " + file("apple\nGo, go!\n"), "a\nl\n*\n:\n:hint\nz\np\ne\nY\ng\no\nn\n")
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
        Outcome.piped(home, "hangman --word apple", "*\n").says(" more\n");
        assertFalse(Outcome.piped(home, "hangman --two-player", "42\nsecret\n")
                .says("at least one letter", "6 letters long")
                .output()
                .contains("secret\n"));
    }

    @Test
    void scrabbleAsksInOrderAndLosesNoScoreToAMistypedAnswer() throws IOException {
        Outcome.piped(home, "scrabble --hand acfi*tx", "x\n2\nno\nn\nf1x\nfix\nzac\n!!\nok\ny\n.\nn\n.\nn\nn\n")
                .says(
                        "How many hands?",
                        "whole number",
                        "Current hand: a c f i * t x",
                        "Please answer y or n.",
                        "cost nothing",
                        "\"fix\" earned 117 points. Total: 117 points.",
                        "used up",
                        "Current hand: * t",
                        "Replay this hand?",
                        "Please answer",
                        "Score for this hand: 117",
                        "Best possible: ",
                        "Hand 2 of 2",
                        "Total score over 2 hands: 117",
                        "Play again?");
        Outcome.piped(home, "scrabble --hands 1 --versus --hand cat", "n\nat\n.\ny\nact\ncat\n")
                .says(
                        "The computer played \"act\" for 105",
                        "so you cannot",
                        "You: 105 points. Computer: 105 points.",
                        "It is a tie.");
        Outcome.piped(home, "scrabble --dictionary " + file("rhythms"), "").refuses(1, "no hand of 7 tiles");
    }

    @Test
    void aNewHandSizeAppliesToTheNextSeries() {
        Outcome.typed(home, "scrabble 1 --hands 1", ":set hand-size 3\n:new\n")
                .says("hand-size = 3", "Current hand: * ");
    }

    @Test
    void theWildcardNeverSpellsOutANeverShownWord() {
        assertEquals(
                List.of("sh[e]t", "h*st"),
                Stream.of("sh*t", "h*st")
                        .map(word -> ScrabbleWording.offered(word, Dictionary.builtIn()))
                        .toList());
    }

    @Test
    void aClosedOutputEndsQuietly() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        assertEquals(
                0,
                Main.run(
                        List.of(),
                        new StandIn(
                                Map.of(),
                                new ByteArrayInputStream(new byte[9]),
                                closed,
                                errors,
                                ZonedDateTime::now,
                                Device.PIPES)));
        assertEquals("", errors.toString(UTF_8));
    }
}
