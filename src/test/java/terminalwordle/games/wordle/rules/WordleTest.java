package terminalwordle.games.wordle.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.RandomText;
import terminalwordle.Reference;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.English;

class WordleTest {
    private static Wordle game(Difficulty difficulty, String answer, String... guesses) {
        Wordle game = Wordle.start(Rules.STANDARD.withDifficulty(difficulty), List.of(answer));
        for (String guess : guesses) {
            game = game.guess(guess);
        }
        return game;
    }

    /** Whether the clues so far let a guess through. Any letters count as a word. */
    private static boolean allows(Wordle game, String guess) {
        return game.refusal(guess, word -> true).isEmpty();
    }

    private static Difficulty afterAskingFor(Difficulty wanted, Wordle game) {
        return game.withDifficulty(wanted).rules().difficulty();
    }

    @Test
    void refusalsComeInOrderAndTheAnswerIsAlwaysAWord() {
        Wordle game = game(Difficulty.HARD, "grain", "grape");
        Predicate<String> isWord = "flint"::equals;
        assertEquals(Optional.of(Refusal.Fault.NOT_LETTERS), game.refusal("a1", isWord));
        assertEquals(Optional.of(Refusal.Fault.TOO_SHORT), game.refusal("", isWord));
        assertEquals(Optional.of(Refusal.Fault.TOO_SHORT), game.refusal("gras", isWord));
        assertEquals(Optional.of(Refusal.Fault.TOO_LONG), game.refusal("grainy", isWord));
        assertEquals(Optional.of(Refusal.Fault.UNKNOWN_WORD), game.refusal("zzzzz", isWord));
        assertEquals(Optional.of(new Refusal.IgnoresClue(new Demand.At(0, 'g'))), game.refusal("flint", isWord));
        assertEquals(Optional.empty(), game.refusal("grain", isWord));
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
        assertTrue(allows(game(Difficulty.NORMAL, answer, earlier), guess));
        assertEquals(hard, allows(game(Difficulty.HARD, answer, earlier), guess));
        assertEquals(strict, allows(game(Difficulty.STRICT, answer, earlier), guess));
    }

    @Test
    void hardModeRemembersEveryEarlierGuess() {
        assertFalse(allows(game(Difficulty.HARD, "grain", "ghost", "blimp"), "trail"));
    }

    @Test
    void endsWithAWinTheLastTryOrGivingUp() {
        Wordle five = game(Difficulty.NORMAL, "grain", "apple", "apple", "apple", "apple", "apple");
        assertFalse(five.over());
        Wordle lost = five.guess("apple");
        assertTrue(lost.over());
        assertFalse(lost.won());
        assertEquals(0, lost.points());
        assertEquals(1, five.guess("grain").points());
        assertEquals(6, game(Difficulty.NORMAL, "grain", "grain").points());
        assertTrue(five.giveUp().over());
        assertEquals("grain", five.answer());
        assertFalse(five.guess("grain").giveUp().givenUp());
        assertThrows(IllegalArgumentException.class, () -> five.giveUp().guess("grain"));
        assertThrows(IllegalArgumentException.class, () -> five.guess("gra"));
        assertThrows(IllegalArgumentException.class, () -> five.guess("gra1n"));
    }

    @Test
    void theDifficultyRisesOnlyBeforeTheFirstGuess() {
        Wordle fresh = game(Difficulty.NORMAL, "grain");
        Wordle begun = game(Difficulty.HARD, "grain", "apple");
        Wordle finished = game(Difficulty.HARD, "grain", "grain");
        assertEquals(Difficulty.HARD, afterAskingFor(Difficulty.HARD, fresh));
        assertEquals(Difficulty.HARD, afterAskingFor(Difficulty.STRICT, begun));
        assertEquals(Difficulty.NORMAL, afterAskingFor(Difficulty.NORMAL, begun));
        assertEquals(Difficulty.HARD, afterAskingFor(Difficulty.NORMAL, finished));
    }

    @Test
    void aKeyKeepsItsBestColour() {
        Wordle game = game(Difficulty.NORMAL, "grain", "apple", "grape", "adapt", "abbey");
        Board board = game.boards().get(0);
        assertEquals(Mark.NONE, board.mark('a', 0));
        assertEquals(Mark.YELLOW, board.mark('a', 1));
        assertEquals(Mark.GREEN, board.mark('a', 2));
        assertEquals(Mark.GREEN, board.mark('a', 9));
        assertEquals(Mark.GRAY, board.mark('p', 4));
        assertEquals(Mark.NONE, board.mark('z', 4));
    }

    @Test
    void oneGuessPlaysOnEveryUnsolvedBoard() {
        Rules rules = new Rules(5, Rules.usualTries(2), 2, Difficulty.NORMAL).withDifficulty(Difficulty.HARD);
        Wordle start = Wordle.start(rules, List.of("grain", "apple"));
        Wordle game = start.guess("grain").guess("flint");
        assertEquals(
                List.of(1, 2),
                game.boards().stream().map(board -> board.clues().size()).toList());
        assertFalse(game.won());
        assertTrue(game.guess("apple").won());
        assertEquals(5, game.guess("apple").points());
        assertEquals(Difficulty.NORMAL, rules.difficulty());
    }

    @ParameterizedTest
    @CsvSource({"1, a 5-letter word", "2, two 5-letter words", "3, three 5-letter words", "16, 16 5-letter words"})
    void theWelcomeCountsAnyNumberOfBoards(int boards, String words) {
        Rules rules = new Rules(5, 20, boards, Difficulty.NORMAL);
        assertEquals(
                "Welcome to Wordle! You have 20 chances to guess " + words + ".",
                English.of(WordleWording.welcome(rules)));
    }

    @Test
    void anyLengthTakesTheAnswersOwn() {
        Rules any = Rules.STANDARD.withLength(Rules.ANY_LENGTH);
        assertEquals(3, Wordle.start(any, List.of("cat")).rules().length());
        assertTrue(any.lengths().contains(20));
        assertFalse(any.lengths().contains(21));
        assertTrue(Rules.STANDARD.lengths().contains(5));
        assertFalse(Rules.STANDARD.lengths().contains(4));
    }

    @Test
    void theAbsurdOpponentKeepsTheLargestGroupAndBreaksTiesAsTheRulesSay() {
        Dice dice = new Dice(3);
        for (int i = 0; i < 2000; i++) {
            List<String> answers = RandomText.words(dice, "abcde", 3, 2 + dice.below(8));
            String guess = RandomText.word(dice, "abcde", 3);
            Wordle game = Wordle.start(Rules.ABSURD, answers).guess(guess);
            assertEquals(leastHelpfulGroup(answers, guess), game.boards().get(0).answers());
        }
    }

    private static List<String> leastHelpfulGroup(List<String> answers, String guess) {
        Map<String, List<String>> groups = new HashMap<>();
        for (String answer : answers) {
            String pattern = Clue.of(answer, guess).pattern();
            groups.computeIfAbsent(pattern, key -> new ArrayList<>()).add(answer);
        }
        Comparator<String> largestFirst =
                Comparator.comparingInt(pattern -> -groups.get(pattern).size());
        // With z for green, the patterns sort as gray, yellow, green.
        Comparator<String> leastHelpfulFirst = largestFirst
                .thenComparingInt(pattern -> Letters.count(pattern, 'g'))
                .thenComparingInt(pattern -> Letters.count(pattern, 'y'))
                .thenComparing(pattern -> pattern.replace('g', 'z'));
        return groups.get(Collections.min(groups.keySet(), leastHelpfulFirst));
    }

    @Test
    void ternsLeaves256OfTheOriginalAnswers() {
        List<String> answers = Reference.lines(Reference.originalList("answers-2315.txt"));
        Wordle game = Wordle.start(Rules.ABSURD, answers).guess("terns");
        assertEquals(".....", game.clues().get(0).pattern());
        assertEquals(256, game.boards().get(0).answers().size());
    }

    @Test
    void theOutsideCasesOfHardModeHold() {
        for (List<String> row : Reference.vectors("hard-mode.tsv")) {
            String answer = row.get(0);
            String earlier = row.get(1);
            String guess = row.get(3);
            boolean legalInHardMode = row.get(4).equals("legal");
            boolean legalInStrictMode = row.get(5).equals("legal");
            hardAndStrictModes(answer, earlier, guess, legalInHardMode, legalInStrictMode);
        }
    }
}
