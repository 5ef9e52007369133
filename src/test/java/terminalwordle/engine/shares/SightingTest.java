package terminalwordle.engine.shares;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import terminalwordle.messages.Message;

class SightingTest {
    private static final Competition WORDLE =
            new Competition("wordle", Message.NONE, Measure.TRIES, LocalDate.of(2021, 6, 19));
    private static final SharedResult RESULT = new SharedResult(WORDLE, 10, 3, true, false, List.of());
    private static final Sighting SEEN = Sighting.of(4, "Wordle 10 3/6", RESULT);

    @Test
    void aDoubtedSightingKeepsItsResult() {
        assertEquals(new Sighting(4, "Wordle 10 3/6", Verdict.DOUBTFUL, Optional.of(RESULT)), SEEN.doubted());
    }

    @Test
    void aSightingThatIsLeftOutKeepsItsPlaceAndLosesItsResult() {
        Sighting leftOut = SEEN.leftOut(Verdict.TALK);
        assertEquals(new Sighting(4, "Wordle 10 3/6", Verdict.TALK, Optional.empty()), leftOut);
        assertEquals(17, leftOut.end());
    }

    @Test
    void aResultsDateAndItsPuzzleNumberGiveEachOther() {
        assertEquals(LocalDate.of(2021, 6, 29), RESULT.date());
        assertEquals(10, WORDLE.puzzleOn(LocalDate.of(2021, 6, 29)));
    }
}
