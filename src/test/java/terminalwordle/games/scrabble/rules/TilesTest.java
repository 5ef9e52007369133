package terminalwordle.games.scrabble.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.Reference;
import terminalwordle.base.Letters;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Language;

class TilesTest {
    @Test
    void scoresWords() {
        assertEquals(117, Tiles.score("fix", 7));
        assertEquals(2, Tiles.score("at", 9));
        assertEquals(616, Tiles.score("quiz", 4));
        assertEquals(290, Tiles.score("h*ney", 7));

        assertEquals(87, Tiles.value(Letters.ALPHABET));
    }

    @ParameterizedTest
    @CsvSource({
        "fix,FOUND,VALID,117,ac*t",
        "fxi,NOT_FOUND,NOT_A_WORD,0,ac*t",
        "fizz,FOUND,NOT_IN_HAND,0,ac*tx",
        "a,FOUND,TOO_SHORT,0,cfi*tx",
        "*t,FOUND,VALID,1,acfix"
    })
    void everyWordUsesUpTheTilesThatTheHandHolds(
            String word, Hand.Lookup lookup, LaidWord.Verdict verdict, int points, String left) {
        Hand hand = Hand.of("acfi*tx").play(word, lookup);
        assertEquals(new Hand(left, List.of(new LaidWord(word, verdict, points))), hand);
        assertEquals(verdict == LaidWord.Verdict.VALID, hand.used(word));
    }

    @Test
    void aHandHoldsEachTileOnce() {
        assertTrue(Tiles.holds("abaa", "aab"));
        assertTrue(Tiles.holds("abaa", "aaa"));
        assertFalse(Tiles.holds("abaa", "aaaa"));
        assertFalse(Tiles.holds("abaa", "bb"));
    }

    @Test
    void theWildcardIsAVowel() {
        Dictionary dictionary = Dictionary.of(Language.ENGLISH, List.of("cut", "cry"));
        assertTrue(Hand.isWord("c*t", dictionary));
        assertFalse(Hand.isWord("cr*", dictionary));
        assertFalse(Hand.isWord("*ut", dictionary));
    }

    @ParameterizedTest
    @CsvSource({"ab*,true", "ab,false", "aaaaaaaaaaaaaaaa,false", "ab1,false", "a**,false", "Abc,false"})
    void aSavedDealMustHoldAHand(String tiles, boolean fits) {
        assertEquals(fits, new Turn(Turn.Kind.DEAL, tiles).fits(List.of()));
    }

    @Test
    void theOutsideCasesHold() {
        for (List<String> row : Reference.vectors("scrabble-scores.tsv")) {
            String word = row.get(0);
            int tilesInHand = Integer.parseInt(row.get(1));
            int score = Integer.parseInt(row.get(2));
            assertEquals(score, Tiles.score(word, tilesInHand));
        }
    }
}
