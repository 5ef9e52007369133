package terminalwordle.games.wordle.solver;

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

    /** Checks that it is one strategy, that every guess is legal and every answer found, and returns its total. */
    public static int check(List<List<String>> games, List<String> answers, Set<String> guesses, Rules rules) {
        assertEquals(
                answers.stream().sorted().toList(),
                games.stream().map(Lists::last).sorted().toList());
        Map<List<Clue>, String> choices = new HashMap<>();
        for (List<String> moves : games) {
            Wordle game = Wordle.start(rules, List.of(Lists.last(moves)));
            for (String guess : moves) {
                assertEquals(
                        choices.computeIfAbsent(game.clues(), seen -> guess),
                        guess,
                        "two guesses after the same clues");
                assertEquals(Optional.empty(), game.refusal(guess, guesses::contains));
                game = game.guess(guess);
            }
            assertTrue(game.won());
        }
        return games.stream().mapToInt(List::size).sum();
    }
}
