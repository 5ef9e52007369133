package terminalwordle.words.layout;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static terminalwordle.words.layout.DeckFormsTest.CARDS;
import static terminalwordle.words.layout.DeckFormsTest.cards;
import static terminalwordle.words.layout.DeckFormsTest.notice;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.words.lines.DividedCards;

class DividedCardsTest {
    private static final String PAIRS = "roble=oak\nolmo=elm, a tree\nhaya=beech\npino=pine\n";

    private static String divided(String betweenSides, String betweenCards) {
        return PAIRS.replaceAll("(.*)=(.*)", "$1\n" + betweenSides + "\n$2\n" + betweenCards);
    }

    @ParameterizedTest
    @CsvSource({"--, ==", "==, --", "?, ''", "??, ---", "%, ***"})
    void aLineOfSignsStandsBetweenTheSides(String betweenSides, String betweenCards) {
        assertEquals(PAIRS, cards(divided(betweenSides, betweenCards), CARDS));
    }

    @Test
    void furtherLinesAndNotesBelongToTheClueAndOtherTextIsToldOf() {
        String deck = divided("?", "") + "tejo\n?\nyew\n?\nevergreen\n\nLearn these by Friday.\n";
        assertEquals(PAIRS + "tejo=yew\nevergreen\n", cards(deck, CARDS));
        assertTrue(notice(deck).contains("‘Learn these by Friday.’"), notice(deck));
    }

    @Test
    void anUnderlinedTitleIsNoCard() {
        assertFalse(DividedCards.of("Trees\n-----\nroble - oak\nolmo - elm\n\n".repeat(5))
                .isPresent());
    }
}
