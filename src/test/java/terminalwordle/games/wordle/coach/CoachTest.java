package terminalwordle.games.wordle.coach;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.rules.WordleLists;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Resources;
import terminalwordle.words.WordLists;

class CoachTest {
    private final WordleLists lists = new WordleLists(WordLists.builtIn());

    private static List<Clue> clues(String answer, String... guesses) {
        return Stream.of(guesses).map(guess -> Clue.of(answer, guess)).toList();
    }

    @Test
    void theStoredOpeningsAreCurrent() {
        assertEquals(OpeningBook.compute(), Resources.lines("wordlists/openings.txt"), "run scripts/openings");
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void theCoachsOwnChoicesAreLegalWinAndScore99(Difficulty difficulty) {
        Rules rules = Rules.STANDARD.withDifficulty(difficulty);
        Coach coach = Coach.of(lists, rules);
        for (String answer : FrozenLists.answers(5).subList(0, 3)) {
            Wordle game = Wordle.start(rules, List.of(answer));
            while (!game.over()) {
                String choice = coach.choice(game.clues(), game.onLastTry()).word();
                assertEquals(Optional.empty(), game.refusal(choice, lists::isGuess));
                game = game.guess(choice);
            }
            assertTrue(game.won());
            coach.review(game.clues(), Rules.STANDARD).forEach(rating -> assertEquals(99, rating.skill()));
        }
    }

    @Test
    void skillDoesNotDependOnTheAnswerButLuckDoes() {
        Coach coach = Coach.of(lists, Rules.STANDARD);
        Rating lucky = coach.review(clues("fuzzy", "fuzzy"), Rules.STANDARD).get(0);
        Rating unlucky = coach.review(clues("grain", "fuzzy"), Rules.STANDARD).get(0);
        assertEquals(lucky.skill(), unlucky.skill());
        assertTrue(lucky.skill() < 50 && lucky.luck() == 99 && unlucky.luck() < 50);
    }

    @Test
    void skillAndLuckFollowTheirDefinitions() {
        List<String> answers = List.of("batch", "catch", "hatch", "latch");
        Coach coach = new Coach(
                answers,
                List.of("batch", "catch", "climb", "hatch", "latch", "zzzzz"),
                Difficulty.NORMAL,
                Optional.empty());
        Rating rating = coach.review(clues("catch", "hatch"), Rules.STANDARD).get(0);
        // One in four wins at once, and three take two more after climb: 10 guesses, against climb's own 8.
        assertEquals(
                List.of(4, 3, 10, 8, 50, 37),
                List.of(
                        rating.before(),
                        rating.after(),
                        rating.played().total(),
                        rating.choice().total(),
                        rating.skill(),
                        rating.luck()));
        assertEquals(
                0, coach.review(clues("catch", "zzzzz"), Rules.STANDARD).get(0).skill());
        assertEquals(
                List.of(0, "batch"),
                List.of(
                        coach.review(clues("catch", "climb"), new Rules(5, 1, 1, Difficulty.NORMAL))
                                .get(0)
                                .skill(),
                        coach.choice(List.of(), true).word()));
    }
}
