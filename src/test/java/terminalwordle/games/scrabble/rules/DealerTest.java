package terminalwordle.games.scrabble.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.words.Resources;

class DealerTest {

    @Test
    void everyDealHasItsSlotsAndHoldsAWord() {
        checkDeals(Resources.lines("wordlists/scrabble-deal.txt"));
        checkDeals(List.of("a", "queue", "zzzzzzzzzzz", "qi"));
    }

    /** Deals twenty hands of each size from 3 to 15. */
    private static void checkDeals(List<String> words) {
        for (int seed = 0; seed < 20 * 13; seed++) {
            int size = 3 + seed % 13;
            String hand = Dealer.deal(size, words, new Dice(seed)).orElseThrow();

            int vowelSlots = (int) Math.ceil(size / 3.0);
            String vowels = "[aeiou]{" + (vowelSlots - 1) + "}";
            String consonants = "[^aeiou*]{" + (size - vowelSlots) + "}";
            assertTrue(hand.matches(vowels + "\\*" + consonants), hand);
            assertTrue(words.stream().anyMatch(word -> canLay(word, hand)), hand);

            String lettersNotHeld = Tiles.without(Letters.ALPHABET, hand);
            char drawn = Dealer.substitute(hand, new Dice(seed));
            assertTrue(lettersNotHeld.indexOf(drawn) >= 0);
        }
    }

    private static boolean canLay(String word, String hand) {
        return word.length() > 1 && !Tiles.spellings(word, hand).isEmpty();
    }

    @Test
    void aHandIsBuiltAroundAWordThatJustFitsAndOtherwiseThereIsNone() {
        assertEquals(Optional.of("ai*jqxz"), Dealer.deal(7, List.of("zaxiquj"), new Dice(1)));
        assertEquals(Optional.empty(), Dealer.deal(7, List.of("a", "queue", "rhythm"), new Dice(1)));
    }

    @Test
    void aSeedsHandNeverChanges() {
        assertEquals(
                Optional.of("eo*bcpt"),
                Dealer.deal(7, Resources.lines("wordlists/scrabble-deal.txt"), Dice.stream(1898, 0)));
    }
}
