package terminalwordle.games.wordle.solver.exact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import terminalwordle.base.Lists;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;

/** Replays a strategy through the rules alone, sharing no code with the search. */
public final class TreeChecker {
    private TreeChecker() {}

    /** Checks that some games follow one strategy, guess legally and find every answer. It returns their total. */
    public static int check(List<List<String>> games, List<String> answers, Set<String> guesses, Rules rules) {
        List<String> found = games.stream().map(Lists::last).sorted().toList();
        assertEquals(answers.stream().sorted().toList(), found);
        Map<List<Clue>, String> choices = new HashMap<>();
        for (List<String> moves : games) {
            Wordle game = Wordle.start(rules, List.of(Lists.last(moves)));
            for (String guess : moves) {
                choices.putIfAbsent(game.clues(), guess);
                assertEquals(choices.get(game.clues()), guess, "two guesses after the same clues");
                assertEquals(Optional.empty(), game.refusal(guess, guesses::contains));
                game = game.guess(guess);
            }
            assertTrue(game.won());
        }
        return games.stream().mapToInt(List::size).sum();
    }
}
