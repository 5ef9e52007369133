package terminalwordle.engine.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import terminalwordle.base.JsonObject;
import terminalwordle.messages.Message;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;

class FinishedGameTest {
    @Test
    void aSearchFindsAGameByAWholeWordInAnyLetterCase() {
        FinishedGame game = new Played("slate crane");
        assertTrue(game.isFoundBy("slate"));
        assertTrue(game.isFoundBy("CRANE"));
        assertFalse(game.isFoundBy("cran"));
    }

    @Test
    void anOrdinaryGameHasItsWordsAndAddsItsScoreToAnAverage() {
        FinishedGame game = new Played("slate crane");
        assertFalse(game.wordless());
        assertEquals(OptionalInt.of(2), game.averagedScore());
    }

    @Test
    void aGameKnownOnlyByItsResultHasNoMoves() {
        assertFalse(new Played("").hasMoves());
        assertTrue(new Played("crane").hasMoves());
    }

    /** A game that supplies only what every game must. */
    private record Played(String moves) implements FinishedGame {
        @Override
        public Entry entry() {
            return new Entry("id", kind(), "2026-03-29", Facts.none(), moves, Entry.Result.WON, 2);
        }

        @Override
        public String kind() {
            return "toy";
        }

        @Override
        public Message kindTitle() {
            return Message.NONE;
        }

        @Override
        public Message subject() {
            return Message.NONE;
        }

        @Override
        public Message score() {
            return Message.NONE;
        }

        @Override
        public Message variant() {
            return Message.NONE;
        }

        @Override
        public Message sentence(Message number, Message date) {
            return Message.NONE;
        }

        @Override
        public int subjectWidth() {
            return 0;
        }

        @Override
        public JsonObject json() {
            return new JsonObject();
        }

        @Override
        public Reviewable reviewable() {
            throw new AssertionError("a list must not replay its games");
        }

        @Override
        public List<String> searchableWords() {
            return entry().moveList();
        }

        @Override
        public boolean comparable() {
            return true;
        }
    }
}
