package terminalwordle.games.wordle.commands.advice;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.Reference;
import terminalwordle.base.Text;
import terminalwordle.cli.Transcript;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.solver.exact.TreeChecker;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;
import terminalwordle.words.WordLists;

class StrategyCommandTest {
    @TempDir
    Path home;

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
                                FrozenLists.answers(Language.ENGLISH, 5),
                                Set.copyOf(new PlayableWords(WordLists.builtIn()).showableGuesses(5)),
                                Rules.STANDARD),
                "best found");
        Transcript.piped(home, "solve --all --tree " + home, "").refuses(1, "cannot write");
        Transcript.piped(home, "solve --all --length 4 --hard", "")
                .refuses(1, "found no strategy for every answer within 6 tries");
        Transcript.piped(home, "solve --all --tries 2", "").refuses(1, "no strategy finds every answer within 2 tries");
    }

    @Test
    void aHopelessProofEndsWithAVerdict() {
        Transcript.piped(home, "solve --all --exact --tries 3", "")
                .refuses(1, "no strategy finds every answer within 3 tries");
    }
}
