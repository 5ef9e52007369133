package terminalwordle.games.wordle.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ClueSheetTest {
    private static final Clue FIRST_SOLVED = Clue.of("crane", "crane");
    private static final Clue SECOND_OPENED = Clue.of("slate", "crane");
    private static final Clue SECOND_NARROWED = Clue.of("slate", "stale");

    private static ClueSheet twoRows() {
        return ClueSheet.empty(2).plus(List.of(FIRST_SOLVED, SECOND_OPENED)).plus(List.of(SECOND_NARROWED));
    }

    @Test
    void aGuessAddsAClueToEachBoardThatIsNotSolved() {
        assertEquals(
                List.of(List.of(FIRST_SOLVED), List.of(SECOND_OPENED, SECOND_NARROWED)),
                twoRows().boards());
    }

    @Test
    void aGuessIsWrittenAsItIsTypedWithNothingForABoardSolvedEarlier() {
        assertEquals("crane=ggggg,..g.g", twoRows().written(0));
        assertEquals("stale=,gygyg", twoRows().written(1));
    }
}
