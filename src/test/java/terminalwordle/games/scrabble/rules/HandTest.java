package terminalwordle.games.scrabble.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Language;

class HandTest {
    @Test
    void theWordsThatScoredAreToldFromTheTilesThatWereThrownAway() {
        Hand hand = Hand.of("acfiqtxz")
                .play("q", Hand.Lookup.NOT_FOUND)
                .play("fix", Hand.Lookup.FOUND)
                .play("zc", Hand.Lookup.NOT_FOUND)
                .play("at", Hand.Lookup.FOUND);
        assertEquals(List.of("fix", "at"), hand.words());
        assertEquals("qzc", hand.thrownAway());
    }

    @Test
    void theWildcardIsReadOnlyAsAVowelThatMakesAWord() {
        Dictionary dictionary = Dictionary.of(Language.ENGLISH, List.of("fix"));
        assertEquals(Optional.of("fix"), Spelling.of("f*x", dictionary).map(Spelling::word));
        assertEquals(Optional.empty(), Spelling.of("c*x", dictionary));
    }
}
