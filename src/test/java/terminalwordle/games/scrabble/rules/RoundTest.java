package terminalwordle.games.scrabble.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoundTest {

    @Test
    void aRoundGoesFromSubstitutionThroughReplayAndKeepsTheBetterScore() {
        Round dealt = Round.dealt("zat*z");
        assertEquals(
                List.of(true, false, false, false),
                Stream.of("z", "*", "q", "za").map(dealt::canSubstitute).toList());
        Round first = dealt.substitute('z', 'c').play("cat", true).endGo().computerPlays(List.of("t*c"));
        assertEquals(
                List.of(Round.Phase.OFFERING_REPLAY, 75, 60, 0),
                List.of(first.phase(), first.score(), first.computerScore(), dealt.computerScore()));
        assertEquals(List.of(true, false, false), List.of(first.taken("tac"), first.taken("cat"), dealt.taken("tac")));
        assertEquals("cat*c", first.replay().hand().tiles());
        Round worse = first.replay().play("at", true).endGo();
        Round better = first.replay().play("cact*", true);
        assertEquals(
                List.of(Round.Phase.DONE, 75, Round.Phase.DONE, 280),
                List.of(worse.phase(), worse.score(), better.phase(), better.score()));
        assertEquals(Round.Phase.DONE, first.finish().phase());
    }

    @Test
    void eachStepIsAllowedOnlyInItsPhase() {
        Round done = Round.dealt("cat").finish();
        List<UnaryOperator<Round>> steps = List.of(
                Round::keepTiles,
                Round::endGo,
                Round::replay,
                round -> round.substitute('c', 'b'),
                round -> round.play("a", true),
                round -> round.computerPlays(List.of()));
        steps.forEach(step -> assertThrows(IllegalArgumentException.class, () -> step.apply(done)));
    }
}
