package terminalwordle.games.wordle.commands.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.cli.Transcript;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Language;

class SolveCommandTest {
    @TempDir
    Path home;

    @Test
    void hardModeSuggestsOnlyLegalGuesses() {
        String json =
                Transcript.piped(home, "solve --hard --json batch=.gggg", "").output();
        List<String> words = Pattern.compile("\"word\": \"(\\w+)\", \"expected")
                .matcher(json)
                .results()
                .map(found -> found.group(1))
                .toList();
        assertTrue(!words.isEmpty() && words.stream().allMatch(word -> word.endsWith("atch")), json);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CRANE=bGYxY",
                "crane=-gy-y",
                "crane=⬛️🟩🟨⬜🟨",
                "crane=⬛🟧🟦⬛🟦",
                "crane:.gy.y",
                "crane .gy.y",
                "crane -gy-y",
                "crane bgybY",
                "crane=02101",
                "crane 02101",
                "crane=_gy_y",
                "crane ⬛️ 🟩 🟨 ⬛️ 🟨",
                "crane = . g y . y",
                "crane: .gy.y,"
            })
    void takesCluesAsPeopleTypeThem(String clue) {
        Transcript plain = Transcript.piped(home, "solve crane=.gy.y moist=.....", "")
                .says(" possible words, by chance:\n", "break", "Best guesses");
        assertEquals(plain, Transcript.piped(home, "solve " + clue + " moist -----", ""));
        assertEquals(plain, Transcript.piped(home, "solve -", "\uFEFF" + clue + "\r\n\r\nmoist\t.....\r\n"));
    }

    @Test
    void aNearlySureWordIsNotPassedOverForASliverOfRisk() {
        Transcript.piped(home, "solve --hard --json crown=....y sneak=yy... shiny=y.yy. pints=.gg.g", "")
                .says("\"suggestions\": [{\"word\": \"minus\"");
    }

    @Test
    void everyWordThatFitsIsPossible() {
        Transcript.piped(home, "solve crane=..gg. slant=..gg.", "").says("guano");
        Transcript.piped(home, "solve still=..ggg chill=..ggg", "").says("frill", "krill");
        Transcript.piped(home, "solve qxzzq=..... --json unsee=ggggg", "")
                .says(
                        "[\"unsee\"]",
                        "\"widened\": false",
                        "\"likeliest\": [{\"word\": \"unsee\", \"chance\": 1.000000}]");
        Transcript.piped(home, "solve qxzzq=ggggg", "").says("1 possible word\n  qxzzq");
        Transcript.piped(home, "solve xylyl=ggggg", "").says("1 possible word\n  xylyl", "widened");
    }

    @Test
    void aTerminalGetsTheLikeliestFewAndACountOfTheRest() {
        String shown = Transcript.onTerminal(home, "solve crane=.....", "")
                .says("possible words", "%", " more, ", "together", "Best guesses")
                .output();
        assertTrue(shown.lines().count() < 20, shown);
    }

    @Test
    void aPipeGetsTheTerminalsAdviceWithEveryWord() {
        String solve = "solve still=..ggg chill=..ggg";
        String shown = Transcript.onTerminal(home, solve, "").output();
        assertEquals(
                shown.replace("together", "together: brill, maill, prill"),
                Transcript.piped(home, solve, "").output());

        String twoBoards = "solve --boards 2 crane=ggggg,..y.y sleet=,.yy.y";
        Transcript.onTerminal(home, twoBoards, "").says("Board 2: metal, petal, delta and 6 more\n");
        Transcript.piped(home, twoBoards, "").says("Board 2: metal, petal, delta, fetal", "pelta\n");
    }

    @Test
    void theJsonSaysWhichBoardsAGuessCouldSolve() {
        Transcript.piped(home, "solve --json --boards 2 crane=ggggg,..y.y sleet=,.yy.y", "")
                .says("\"metal\"", "\"couldSolve\": [2]", "\"empty\"", "\"couldSolve\": []");
    }

    @Test
    void aNeverShownWordThatFitsIsCountedAndNotNamed() {
        String hidden = Dictionary.builtIn(Language.ENGLISH).neverShown(5).stream()
                .filter(word -> word.endsWith("itch"))
                .findFirst()
                .orElseThrow();
        String clues = Stream.of("pitch", "ditch", "bobby")
                .map(guess -> guess + "=" + Clue.of(hidden, guess).pattern())
                .collect(Collectors.joining(" "));
        String text = Transcript.piped(home, "solve " + clues, "")
                .says("The answer is a word that this program never shows.")
                .output();
        assertFalse((text
                        + Transcript.piped(home, "solve --json " + clues, "")
                                .says("\"unnamed\": 1", "\"unnamedChance\": 1.000000")
                                .output())
                .contains(hidden));
    }

    @Test
    void namesConflictsAndLimits() {
        Transcript.piped(home, "solve crane=g.... moist=..... clump=.....", "")
                .refuses(1, "conflict: crane=g.... and clump=.....");
        Transcript.piped(home, "solve eerie=.y...", "").refuses(1, "no word fits the clue eerie=.y...");
        Transcript.piped(home, "solve -", "crane .....\n".repeat(201)).refuses(2, "at most 200 clues");
        Transcript.piped(home, "solve -", " ".repeat(2 << 20)).refuses(1, "limit of 1 MiB");
    }

    @Test
    void aWordFileIsTheWholeList() throws IOException {
        Transcript.piped(home, "solve --json batch=.gggg --words " + Transcript.file(home, "catch hatch grain"), "")
                .says("[\"catch\",\"hatch\"]", "\"expectedGuesses\": 1.5000", "\"chance\": 0.500000");
    }

    @Test
    void severalBoardsGetOneListOfGuessesAndTheirOwnWords() {
        String solve = "solve --boards 4 crane=ggggg,.....,.g...,yyyyg moist=,..y.g,.....,.....";
        Transcript.piped(home, solve, "").says("Board 1: solved", "Board 2:", "light", "Best guesses", "nacre");
        Transcript.onTerminal(home, solve, "").says("Board 1: solved", "Board 4: nacre", "board 4");
        Transcript.piped(home, solve + " --json", "")
                .says(
                        "{\"suggestions\": [{\"word\": \"nacre\"",
                        "\"boards\": [{\"candidates\": [\"crane\"]",
                        "\"solved\": true",
                        "\"likeliest\"");
        Transcript.piped(home, "solve --boards 2 crane=.....,g.... clump=.....,.....", "")
                .refuses(1, "on board 2, no word fits");
    }

    @Test
    void neverShownWordsAreMentionedOnlyIfTheyHaveARealChance() {
        assertFalse(
                Transcript.onTerminal(home, "solve crane=.....", "").output().contains("never"));
        assertFalse(
                Transcript.piped(home, "solve --json crane=.....", "").output().contains("\"unnamed\": 0"));
        Transcript.onTerminal(home, "solve sheer=..ggg tumid=.g...", "").says("never shows");
    }
}
