package terminalwordle.games.wordle.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import terminalwordle.games.wordle.coach.CoachTest;
import terminalwordle.games.wordle.coach.Vocabulary;
import terminalwordle.games.wordle.notation.WordText;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.ClueSheet;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;
import terminalwordle.words.WordLists;

class RatingTest {
    private final Judge builtIn =
            new Judge(Vocabulary.elsewhere(new PlayableWords(WordLists.builtIn()), Rules.STANDARD, List.of()));

    private static Rating rateOpener(Judge judge, String answer, String opener) {
        return judge.rateLastGuess(ClueSheet.ofOneBoard(List.of(Clue.of(answer, opener))));
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void theCoachsOwnGameIsLegalIsWonAndScores99(Difficulty difficulty) {
        Reviewer reviewer = new Reviewer(WordLists.builtIn());
        for (String answer : FrozenLists.answers(Language.ENGLISH, 5).subList(0, 5)) {
            Wordle start = Wordle.start(Rules.STANDARD.withDifficulty(difficulty), List.of(answer));
            Wordle coachs = WordText.replay(
                    start, reviewer.review(start.guess("fuzzy")).coachsGame().guesses());
            assertTrue(coachs.won());
            for (Rating rating : reviewer.review(coachs).ratings()) {
                assertEquals(99, rating.skill());
            }
        }
    }

    @Test
    void skillDoesNotDependOnTheAnswerButLuckDoes() {
        Rating lucky = rateOpener(builtIn, "fuzzy", "fuzzy");
        Rating unlucky = rateOpener(builtIn, "grain", "fuzzy");
        assertEquals(lucky.skill(), unlucky.skill());
        assertTrue(lucky.skill() < 50);
        assertEquals(99, lucky.luck());
        assertTrue(unlucky.luck() < 50);
    }

    @Test
    void skillAndLuckFollowTheirDefinitions() {
        Judge judge = new Judge(CoachTest.ownWords("batch catch hatch latch", "climb zzzzz", 6));
        Rating rating = rateOpener(judge, "catch", "hatch");
        assertEquals(4, rating.turn().before().size());
        assertEquals(3, rating.turn().after());
        // One in four wins at once, and three take two more after climb: 10 guesses, against climb's own 8.
        assertEquals(2.5, rating.played().expectedTries());
        assertEquals(2.0, rating.choice().expectedTries());
        assertEquals(50, rating.skill());
        assertEquals(37, rating.luck());
        assertEquals(0, rateOpener(judge, "catch", "zzzzz").skill());

        Judge lastTry = new Judge(CoachTest.ownWords("batch catch hatch latch", "climb", 1));
        assertEquals(0, rateOpener(lastTry, "catch", "climb").skill());
        assertEquals(99, rateOpener(lastTry, "catch", "latch").skill());
    }
}
