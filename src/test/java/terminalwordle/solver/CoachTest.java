package terminalwordle.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import terminalwordle.play.Lexicon;
import terminalwordle.wordle.Clue;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Resources;

class CoachTest {
    private final Lexicon lexicon = Lexicon.builtIn();

    private static List<Clue> clues(String answer, String... guesses) {
        return Stream.of(guesses).map(guess -> Clue.of(answer, guess)).toList();
    }

    @Test
    void theStoredOpeningsAreCurrent() {
        assertEquals(Openings.compute(), Resources.lines("wordlists/openings.txt"), "run scripts/openings");
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void theCoachsOwnChoicesAreLegalWinAndScore99(Difficulty difficulty) {
        Rules rules = Rules.STANDARD.withDifficulty(difficulty);
        Coach coach = lexicon.coach(rules);
        for (String answer : FrozenLists.answers(5).subList(0, 3)) {
            Wordle game = Wordle.start(rules, List.of(answer));
            while (!game.over()) {
                String choice =
                        coach.choice(game.clues(), game.triesLeft() == 1).word();
                assertEquals(Optional.empty(), game.refusal(choice, lexicon::isGuess));
                game = game.guess(choice);
            }
            assertTrue(game.won());
            coach.review(game.clues(), 6).forEach(rating -> assertEquals(99, rating.skill()));
        }
    }

    @Test
    void skillDoesNotDependOnTheAnswerButLuckDoes() {
        Coach coach = lexicon.coach(Rules.STANDARD);
        Rating lucky = coach.review(clues("fuzzy", "fuzzy"), 6).get(0);
        Rating unlucky = coach.review(clues("grain", "fuzzy"), 6).get(0);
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
        Rating rating = coach.review(clues("catch", "hatch"), 6).get(0);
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
        assertEquals(0, coach.review(clues("catch", "zzzzz"), 6).get(0).skill());
        assertEquals(
                List.of(0, "batch"),
                List.of(
                        coach.review(clues("catch", "climb"), 1).get(0).skill(),
                        coach.choice(List.of(), true).word()));
    }
}
