package terminalwordle.games.wordle.solver.exact;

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
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.solver.SearchSpace;
import terminalwordle.messages.English;
import terminalwordle.messages.Problem;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;

class PlannerTest {
    private static final int IMPOSSIBLE = 1_000_000;
    private static final Optional<String> ANY_OPENER = Optional.empty();

    /** Everything that decides the cost of a position, as the brute force remembers it. */
    private record Situation(List<String> answers, List<String> legal, int tries) {}

    private static Planner planner(List<String> answers, List<String> guesses, Rules rules, int threads) {
        return new Planner(answers, guesses, rules, threads, (done, outOf) -> {});
    }

    private static List<String> sorted(List<String> words) {
        return words.stream().sorted().toList();
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void exactEqualsBruteForce(Difficulty difficulty) {
        Dice dice = new Dice(6);
        Set<Boolean> feasible = new HashSet<>();
        for (int round = 0; round < 120; round++) {
            int length = 3 + round % 4;
            int otherWords = round % 3 == 0 ? 80 : 4;
            List<String> answers = similarWords(dice, length);
            List<String> guesses = Lists.merged(answers, RandomText.words(dice, "abcdefgh", length, otherWords));
            Rules rules = new Rules(length, 2 + dice.below(3), 1, difficulty);
            int expected = bruteForce(new Situation(answers, guesses, rules.tries()), difficulty, new HashMap<>());

            Planner planner = planner(answers, guesses, rules, 2);
            Optional<Strategy> exact = planner.plan(ANY_OPENER, SearchMode.EXACT);
            int total = IMPOSSIBLE;
            if (exact.isPresent()) {
                total = TreeChecker.check(exact.get().games(), answers, Set.copyOf(guesses), rules);
            }
            assertEquals(expected, total);

            Optional<Strategy> quick = planner.plan(ANY_OPENER, SearchMode.QUICK);
            assertEquals(exact.isPresent(), quick.isPresent());
            feasible.add(exact.isPresent());
        }
        assertEquals(Set.of(true, false), feasible);
    }

    /** These words differ only in their last two letters, which makes for deep trees. */
    private static List<String> similarWords(Dice dice, int length) {
        String stem = "abcabc".substring(0, length - 2);
        List<String> endings = RandomText.words(dice, "abcdefgh", 2, 8 + dice.below(8));
        return endings.stream().map(ending -> stem + ending).toList();
    }

    /** Finds the least total by trying every legal guess at every step, with no bounds. */
    private static int bruteForce(Situation now, Difficulty difficulty, Map<Situation, Integer> known) {
        if (now.tries() == 0) {
            return IMPOSSIBLE;
        }
        if (now.answers().size() == 1) {
            return 1;
        }
        if (known.containsKey(now)) {
            return known.get(now);
        }
        int best = IMPOSSIBLE;
        for (String guess : now.legal()) {
            Map<Clue, List<String>> groups =
                    now.answers().stream().collect(Collectors.groupingBy(answer -> Clue.of(answer, guess)));
            int total = now.answers().size();
            for (Clue clue : groups.keySet()) {
                if (!clue.solved()) {
                    List<String> legal = meeting(clue.demands(difficulty), now.legal());
                    total += bruteForce(new Situation(groups.get(clue), legal, now.tries() - 1), difficulty, known);
                }
            }
            best = Math.min(best, total);
        }
        known.put(now, best);
        return best;
    }

    private static List<String> meeting(List<Demand> demands, List<String> words) {
        List<String> kept = words;
        for (Demand demand : demands) {
            kept = kept.stream().filter(demand::metBy).toList();
        }
        return kept;
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void theNumberOfThreadsChangesNothing(Difficulty difficulty) {
        List<String> words = FrozenLists.answers(Language.ENGLISH, 5);
        List<String> answers = words.subList(0, 400);
        List<String> guesses = sorted(words);
        Rules rules = Rules.STANDARD.withDifficulty(difficulty);
        Planner oneThread = planner(answers, guesses, rules, 1);
        Planner sevenThreads = planner(answers, guesses, rules, 7);
        Strategy alone = oneThread.plan(ANY_OPENER, SearchMode.QUICK).orElseThrow();
        Strategy together = sevenThreads.plan(ANY_OPENER, SearchMode.QUICK).orElseThrow();
        assertEquals(alone, together);
        assertEquals(alone.total(), TreeChecker.check(alone.games(), answers, Set.copyOf(guesses), rules));
    }

    @ParameterizedTest
    @CsvSource({
        "salet,QUICK,NORMAL,7920",
        "salet,EXACT,NORMAL,7920",
        "salet,EXACT,HARD,8122",
        "reast,EXACT,NORMAL,7923",
        "reast,EXACT,HARD,8134",
        "crane,EXACT,NORMAL,7930",
        ",QUICK,NORMAL,7920"
    })
    void reachesThePublishedOptimaOnTheOriginalLists(String opener, SearchMode mode, Difficulty difficulty, int total) {
        List<String> answers = Reference.lines(Reference.originalList("answers-2315.txt"));
        List<String> guesses = sorted(Reference.lines(Reference.originalList("guesses-12972.txt")));
        Rules rules = Rules.STANDARD.withDifficulty(difficulty);
        Planner planner = planner(answers, guesses, rules, 2);
        Strategy strategy = planner.plan(Optional.ofNullable(opener), mode).orElseThrow();
        assertEquals(total, TreeChecker.check(strategy.games(), answers, Set.copyOf(guesses), rules));
    }

    @Test
    void listsPastTheLimitAreRefused() {
        List<String> words = RandomText.words(new Dice(8), Letters.ALPHABET, 5, SearchSpace.MOST_ANSWERS + 1);
        Problem problem = assertThrows(Problem.class, () -> planner(words, words, Rules.STANDARD, 1));
        assertTrue(English.of(problem.line()).contains("20000"));
    }
}
