package terminalwordle.games.scrabble.rules;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class TurnTest {
    private static final Round PLAYING = Round.dealt("acfi*tx").keepTiles();

    @Test
    void aSeriesStartsWithADeal() {
        assertTrue(new Turn(Turn.Kind.DEAL, "acfi*tx").fits(List.of()));
        assertFalse(new Turn(Turn.Kind.WORD, "cat").fits(List.of()));
    }

    @Test
    void aWordIsMadeOfTilesAlone() {
        assertTrue(new Turn(Turn.Kind.WORD, "c*t").fits(List.of(PLAYING)));
        assertFalse(new Turn(Turn.Kind.WORD, "cat,fix").fits(List.of(PLAYING)));
    }

    @Test
    void theComputersGoIsWordsWithCommasBetweenThem() {
        List<Round> rounds = List.of(PLAYING.endGo());
        assertTrue(new Turn(Turn.Kind.COMPUTER, "fix,c*t").fits(rounds));
        assertFalse(new Turn(Turn.Kind.COMPUTER, "fix,c4t").fits(rounds));
    }
}
