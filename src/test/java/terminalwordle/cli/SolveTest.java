package terminalwordle.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.Reference;
import terminalwordle.play.Lexicon;
import terminalwordle.solver.TreeChecker;
import terminalwordle.wordle.Rules;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Text;

class SolveTest {
    @TempDir
    Path home;

    @Test
    void takesColoursInEveryNotation() {
        Outcome plain = Outcome.piped(home, "solve crane=.gy.y", "").says(" possible words\n", "break", "Best guesses");
        for (String clue : List.of("CRANE=bGYxY", "crane=-gy-y", "crane=⬛️🟩🟨⬜🟨", "crane=⬛🟧🟦⬛🟦")) {
            assertEquals(
                    plain.output().lines().findFirst(),
                    Outcome.piped(home, "solve " + clue, "").output().lines().findFirst());
        }
    }

    @Test
    void widensToTheDictionaryAndNamesConflicts() {
        Outcome.piped(home, "solve xylyl=ggggg", "").says("1 possible word\nxylyl", "widened");
        Outcome.piped(home, "solve crane=g.... moist=..... clump=.....", "")
                .refuses(1, "conflict: crane=g.... and clump=.....");
        Outcome.piped(home, "solve eerie=.y...", "").refuses(1, "no word fits the clue eerie=.y...");
    }

    @Test
    void hardModeSuggestsOnlyLegalGuesses() {
        String json = Outcome.piped(home, "solve --hard --json batch=.gggg", "").output();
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
        Outcome outcome = Outcome.piped(home, "solve --all --opener slate --tree " + tree, "");
        List<List<String>> games = Reference.lines(tree).stream()
                .map(line -> Text.split(line, ','))
                .toList();
        outcome.says(
                "Total: "
                        + TreeChecker.check(
                                games,
                                FrozenLists.answers(5),
                                Set.copyOf(Lexicon.builtIn().showableGuesses(5)),
                                Rules.STANDARD),
                "best found");
        Outcome.piped(home, "solve --all --tree " + home, "").refuses(1, "cannot write");
        Outcome.piped(home, "solve --all --length 4 --hard", "")
                .refuses(1, "found no strategy for every answer within 6 tries");
        Outcome.piped(home, "solve --all --tries 2", "").refuses(1, "no strategy finds every answer within 2 tries");
    }
}
