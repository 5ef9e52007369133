package terminalwordle.games.wordle.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.RandomText;
import terminalwordle.Reference;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Mark;

class WordleTest {
    private static final Rules ABSURD = Rules.ABSURD;

    private static Wordle game(Difficulty difficulty, String answer, String... guesses) {
        Wordle game = Wordle.start(Rules.STANDARD.withDifficulty(difficulty), List.of(answer));
        for (String guess : guesses) {
            game = game.guess(guess);
        }
        return game;
    }

    @Test
    void refusalsComeInOrderAndTheAnswerIsAlwaysAWord() {
        Wordle game = game(Difficulty.HARD, "grain", "grape");
        List<Optional<Refusal>> refusals = Stream.of("a1", "", "gras", "grainy", "zzzzz", "flint", "grain")
                .map(entry -> game.refusal(entry, "flint"::equals))
                .toList();
        List<Refusal> expected = List.of(
                Refusal.Fault.NOT_LETTERS,
                Refusal.Fault.TOO_SHORT,
                Refusal.Fault.TOO_SHORT,
                Refusal.Fault.TOO_LONG,
                Refusal.Fault.UNKNOWN_WORD,
                new Refusal.IgnoresClue(new Demand.At(0, 'g')));
        assertEquals(Lists.plus(expected.stream().map(Optional::of).toList(), Optional.empty()), refusals);
    }

    @ParameterizedTest
    @CsvSource({
        "robot,floor,donor,true,false",
        "robot,floor,roost,false,false",
        "robot,floor,rotor,true,false",
        "robot,floor,robot,true,true",
        "cheer,eerie,their,false,false"
    })
    void hardAndStrictModes(String answer, String earlier, String guess, boolean hard, boolean strict) {
        assertTrue(game(Difficulty.NORMAL, answer, earlier)
                .refusal(guess, word -> true)
                .isEmpty());
        assertEquals(
                hard,
                game(Difficulty.HARD, answer, earlier)
                        .refusal(guess, word -> true)
                        .isEmpty());
        assertEquals(
                strict,
                game(Difficulty.STRICT, answer, earlier)
                        .refusal(guess, word -> true)
                        .isEmpty());
    }

    @Test
    void hardModeRemembersEveryEarlierGuessAndAgreesWithAnyReferenceVectors() {
        assertTrue(game(Difficulty.HARD, "grain", "ghost", "blimp")
                .refusal("trail", word -> true)
                .isPresent());
    }

    @Test
    void endsWithAWinTheLastTryOrGivingUp() {
        Wordle five = game(Difficulty.NORMAL, "grain", "apple", "apple", "apple", "apple", "apple");
        assertFalse(five.over());
        assertEquals(
                List.of(true, false, 0),
                List.of(
                        five.guess("apple").over(),
                        five.guess("apple").won(),
                        five.guess("apple").points()));
        assertEquals(
                List.of(1, 6),
                List.of(
                        five.guess("grain").points(),
                        game(Difficulty.NORMAL, "grain", "grain").points()));
        assertTrue(five.giveUp().over());
        assertEquals("grain", five.answer());
        assertFalse(five.guess("grain").giveUp().givenUp());
        assertThrows(IllegalArgumentException.class, () -> five.giveUp().guess("grain"));
        assertThrows(IllegalArgumentException.class, () -> five.guess("gra"));
        assertThrows(IllegalArgumentException.class, () -> five.guess("gra1n"));
    }

    @Test
    void theDifficultyRisesOnlyBeforeTheFirstGuess() {
        assertEquals(
                Difficulty.HARD,
                game(Difficulty.NORMAL, "grain")
                        .withDifficulty(Difficulty.HARD)
                        .rules()
                        .difficulty());
        assertEquals(
                Difficulty.HARD,
                game(Difficulty.HARD, "grain", "apple")
                        .withDifficulty(Difficulty.STRICT)
                        .rules()
                        .difficulty());
        assertEquals(
                Difficulty.NORMAL,
                game(Difficulty.HARD, "grain", "apple")
                        .withDifficulty(Difficulty.NORMAL)
                        .rules()
                        .difficulty());
        assertEquals(
                Difficulty.HARD,
                game(Difficulty.HARD, "grain", "grain")
                        .withDifficulty(Difficulty.NORMAL)
                        .rules()
                        .difficulty());
    }

    @Test
    void aKeyKeepsItsBestColour() {
        Board board = game(Difficulty.NORMAL, "grain", "apple", "grape", "adapt", "abbey")
                .boards()
                .get(0);
        assertEquals(
                List.of(Mark.NONE, Mark.YELLOW, Mark.GREEN, Mark.GREEN),
                Stream.of(0, 1, 2, 9).map(rows -> board.mark('a', rows)).toList());
        assertEquals(List.of(Mark.GRAY, Mark.NONE), List.of(board.mark('p', 4), board.mark('z', 4)));
    }

    @Test
    void oneGuessPlaysOnEveryUnsolvedBoard() {
        Rules rules = new Rules(5, Rules.usualTries(2), 2, Difficulty.NORMAL).withDifficulty(Difficulty.HARD);
        Wordle game =
                Wordle.start(rules, List.of("grain", "apple")).guess("grain").guess("flint");
        assertEquals(
                List.of(1, 2),
                game.boards().stream().map(board -> board.clues().size()).toList());
        assertEquals(
                List.of(false, true, 5),
                List.of(
                        game.won(),
                        game.guess("apple").won(),
                        game.guess("apple").points()));
        assertEquals(Difficulty.NORMAL, rules.difficulty());
    }

    @Test
    void anyLengthTakesTheAnswersOwn() {
        Rules any = Rules.STANDARD.withLength(Rules.ANY_LENGTH);
        assertEquals(3, Wordle.start(any, List.of("cat")).rules().length());
        assertEquals(
                List.of(true, false, true, false),
                List.of(
                        any.lengths().contains(20),
                        any.lengths().contains(21),
                        Rules.STANDARD.lengths().contains(5),
                        Rules.STANDARD.lengths().contains(4)));
    }

    @Test
    void theAbsurdOpponentKeepsTheLargestGroupAndBreaksTiesAsTheRulesSay() {
        Dice dice = new Dice(3);
        for (int i = 0; i < 2000; i++) {
            List<String> answers = RandomText.words(dice, "abcde", 3, 2 + dice.below(8));
            String guess = RandomText.word(dice, "abcde", 3);
            Map<String, List<String>> groups = answers.stream()
                    .collect(Collectors.groupingBy(
                            answer -> Clue.of(answer, guess).pattern()));
            String expected = Collections.min(
                    groups.keySet(),
                    Comparator.<String>comparingInt(
                                    pattern -> -groups.get(pattern).size())
                            .thenComparingInt(pattern -> Letters.count(pattern, 'g'))
                            .thenComparingInt(pattern -> Letters.count(pattern, 'y'))
                            .thenComparing(pattern -> pattern.replace('g', 'z')));
            assertEquals(
                    groups.get(expected),
                    Wordle.start(ABSURD, answers).guess(guess).boards().get(0).answers());
        }
    }

    @Test
    void ternsLeaves256OfTheOriginalAnswers() {
        Wordle game = Wordle.start(ABSURD, Reference.lines(Reference.originalList("answers-2315.txt")))
                .guess("terns");
        assertEquals(
                List.of(".....", 256),
                List.of(
                        game.clues().get(0).pattern(),
                        game.boards().get(0).answers().size()));
    }

    @Test
    void theOutsideCasesOfHardModeHold() {
        Reference.vectors("hard-mode.tsv")
                .forEach(row -> hardAndStrictModes(
                        row.get(0),
                        row.get(1),
                        row.get(3),
                        row.get(4).equals("legal"),
                        row.get(5).equals("legal")));
    }
}
