package terminalwordle.games.wordle.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import terminalwordle.RandomText;
import terminalwordle.Reference;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;

class PlannerTest {
    private static final int IMPOSSIBLE = 1_000_000;

    private static Optional<Strategy> plan(
            List<String> answers,
            List<String> guesses,
            Rules rules,
            int threads,
            Optional<String> opener,
            boolean exact) {
        return new Planner(answers, guesses, rules, threads, (done, outOf) -> {}).plan(opener, exact);
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void exactEqualsBruteForce(Difficulty difficulty) {
        Dice dice = new Dice(6);
        Set<Boolean> feasible = new HashSet<>();
        for (int i = 0; i < 120; i++) {
            int length = 3 + i % 4;
            // Words that differ in few places make deep trees.
            String stem = "abc".repeat(2).substring(0, length - 2);
            List<String> pool = RandomText.words(dice, "abcdefgh", 2, 8 + dice.below(8)).stream()
                    .map(end -> stem + end)
                    .toList();
            List<String> guesses =
                    Lists.joined(pool, RandomText.words(dice, "abcdefgh", length, i % 3 == 0 ? 80 : 4)).stream()
                            .distinct()
                            .sorted()
                            .toList();
            Rules rules = new Rules(length, 2 + dice.below(3), 1, difficulty);
            int expected = bruteForce(pool, guesses, difficulty, rules.tries(), new HashMap<>());
            Optional<Strategy> exact = plan(pool, guesses, rules, 2, Optional.empty(), true);
            assertEquals(
                    expected,
                    exact.map(found -> TreeChecker.check(found.games(), pool, Set.copyOf(guesses), rules))
                            .orElse(IMPOSSIBLE));
            assertEquals(
                    exact.isPresent(),
                    plan(pool, guesses, rules, 2, Optional.empty(), false).isPresent());
            feasible.add(exact.isPresent());
        }
        assertEquals(Set.of(true, false), feasible);
    }

    private static int bruteForce(
            List<String> answers,
            List<String> legal,
            Difficulty difficulty,
            int tries,
            Map<List<Object>, Integer> known) {
        List<Object> key = List.of(answers, legal, tries);
        if (tries == 0 || answers.size() == 1 || known.containsKey(key)) {
            return tries == 0 ? IMPOSSIBLE : known.getOrDefault(key, 1);
        }
        int best = IMPOSSIBLE;
        for (String guess : legal) {
            int total = answers.size();
            for (Map.Entry<Clue, List<String>> group : answers.stream()
                    .collect(Collectors.groupingBy(answer -> Clue.of(answer, guess)))
                    .entrySet()) {
                List<Demand> demands = group.getKey().demands(difficulty);
                List<String> next = demands.isEmpty()
                        ? legal
                        : legal.stream()
                                .filter(word -> demands.stream().allMatch(demand -> demand.metBy(word)))
                                .toList();
                total += group.getKey().solved() ? 0 : bruteForce(group.getValue(), next, difficulty, tries - 1, known);
            }
            best = Math.min(best, total);
        }
        known.put(key, best);
        return best;
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void theNumberOfThreadsChangesNothing(Difficulty difficulty) {
        List<String> answers = FrozenLists.answers(Language.ENGLISH, 5).subList(0, 400);
        List<String> guesses =
                FrozenLists.answers(Language.ENGLISH, 5).stream().sorted().toList();
        Rules rules = Rules.STANDARD.withDifficulty(difficulty);
        Strategy alone =
                plan(answers, guesses, rules, 1, Optional.empty(), false).orElseThrow();
        assertEquals(
                alone, plan(answers, guesses, rules, 7, Optional.empty(), false).orElseThrow());
        assertEquals(alone.total(), TreeChecker.check(alone.games(), answers, Set.copyOf(guesses), rules));
    }

    @ParameterizedTest
    @CsvSource({
        "salet,false,NORMAL,7920",
        "salet,true,NORMAL,7920",
        "salet,true,HARD,8122",
        "reast,true,NORMAL,7923",
        "reast,true,HARD,8134",
        "crane,true,NORMAL,7930",
        ",false,NORMAL,7920"
    })
    void reachesThePublishedOptimaOnTheOriginalLists(String opener, boolean exact, Difficulty difficulty, int total) {
        List<String> answers = Reference.lines(Reference.originalList("answers-2315.txt"));
        List<String> guesses = Reference.lines(Reference.originalList("guesses-12972.txt")).stream()
                .sorted()
                .toList();
        Rules rules = Rules.STANDARD.withDifficulty(difficulty);
        assertEquals(
                total,
                TreeChecker.check(
                        plan(answers, guesses, rules, 2, Optional.ofNullable(opener), exact)
                                .orElseThrow()
                                .games(),
                        answers,
                        Set.copyOf(guesses),
                        rules));
    }

    @Test
    void listsPastTheLimitAreRefused() {
        List<String> words = RandomText.words(new Dice(8), Letters.ALPHABET, 5, SearchSpace.MOST_ANSWERS + 1);
        assertTrue(assertThrows(Problem.class, () -> plan(words, words, Rules.STANDARD, 1, Optional.empty(), false))
                .line()
                .contains("20000"));
    }
}
