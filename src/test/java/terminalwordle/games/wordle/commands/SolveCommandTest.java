package terminalwordle.games.wordle.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.Reference;
import terminalwordle.base.Text;
import terminalwordle.cli.Transcript;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.WordleLists;
import terminalwordle.games.wordle.solver.TreeChecker;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.WordLists;

class SolveCommandTest {
    @TempDir
    Path home;

    @Test
    void takesColoursInEveryNotation() {
        Transcript plain =
                Transcript.piped(home, "solve crane=.gy.y", "").says(" possible words\n", "break", "Best guesses");
        for (String clue : List.of("CRANE=bGYxY", "crane=-gy-y", "crane=⬛️🟩🟨⬜🟨", "crane=⬛🟧🟦⬛🟦")) {
            assertEquals(
                    plain.output().lines().findFirst(),
                    Transcript.piped(home, "solve " + clue, "").output().lines().findFirst());
        }
    }

    @Test
    void widensToTheDictionaryAndNamesConflicts() {
        Transcript.piped(home, "solve xylyl=ggggg", "").says("1 possible word\nxylyl", "widened");
        Transcript.piped(home, "solve crane=g.... moist=..... clump=.....", "")
                .refuses(1, "conflict: crane=g.... and clump=.....");
        Transcript.piped(home, "solve eerie=.y...", "").refuses(1, "no word fits the clue eerie=.y...");
    }

    @Test
    void hardModeSuggestsOnlyLegalGuesses() {
        String json =
                Transcript.piped(home, "solve --hard --json batch=.gggg", "").output();
        List<String> words = Pattern.compile("\"word\": \"(\\w+)")
                .matcher(json)
                .results()
                .map(found -> found.group(1))
                .toList();
        assertTrue(!words.isEmpty() && words.stream().allMatch(word -> word.endsWith("atch")), json);
    }

    @Test
    void writesATreeThatAnyoneCanCheck() {
        Path tree = home.resolve("tree.txt");
        Transcript transcript = Transcript.piped(home, "solve --all --opener slate --tree " + tree, "");
        List<List<String>> games = Reference.lines(tree).stream()
                .map(line -> Text.split(line, ','))
                .toList();
        transcript.says(
                "Total: "
                        + TreeChecker.check(
                                games,
                                FrozenLists.answers(5),
                                Set.copyOf(new WordleLists(WordLists.builtIn()).showableGuesses(5)),
                                Rules.STANDARD),
                "best found");
        Transcript.piped(home, "solve --all --tree " + home, "").refuses(1, "cannot write");
        Transcript.piped(home, "solve --all --length 4 --hard", "")
                .refuses(1, "found no strategy for every answer within 6 tries");
        Transcript.piped(home, "solve --all --tries 2", "").refuses(1, "no strategy finds every answer within 2 tries");
    }
}
