package terminalwordle.games.scrabble.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.base.Problem;
import terminalwordle.words.Resources;

class DealerTest {

    @Test
    void everyDealHasItsSlotsAndHoldsAWord() {
        for (List<String> words :
                List.of(Resources.lines("wordlists/scrabble-deal.txt"), List.of("a", "queue", "zzzzzzzzzzz", "qi"))) {
            for (int seed = 0; seed < 260; seed++) {
                int size = 3 + seed % 13;
                String hand = Dealer.deal(size, words, new Dice(seed));
                int vowelSlots = (int) Math.ceil(size / 3.0);
                assertTrue(
                        hand.matches("[aeiou]{" + (vowelSlots - 1) + "}\\*[^aeiou*]{" + (size - vowelSlots) + "}"),
                        hand);
                assertTrue(
                        words.stream()
                                .anyMatch(word -> word.length() > 1
                                        && !Tiles.spellings(word, hand).isEmpty()),
                        hand);
                assertTrue(
                        Tiles.without(Letters.ALPHABET, hand).contains("" + Dealer.substitute(hand, new Dice(seed))));
            }
        }
    }

    @Test
    void aHandIsBuiltAroundAWordThatJustFitsAndOtherwiseRefused() {
        assertEquals("ai*jqxz", Dealer.deal(7, List.of("zaxiquj"), new Dice(1)));
        assertThrows(Problem.class, () -> Dealer.deal(7, List.of("a", "queue", "rhythm"), new Dice(1)));
    }

    @Test
    void aSeedsHandNeverChanges() {
        assertEquals("eo*bcpt", Dealer.deal(7, Resources.lines("wordlists/scrabble-deal.txt"), Dice.stream(1898, 0)));
    }
}
