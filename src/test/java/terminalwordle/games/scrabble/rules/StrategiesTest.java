package terminalwordle.games.scrabble.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Language;

class StrategiesTest {

    @Test
    void theComputerTakesTheBestWordsThatThePlayerLeft() {
        Dictionary dictionary = Dictionary.of(Language.ENGLISH, List.of("fix", "fax", "at", "it", "cat"));
        Hand player = Hand.of("acfi*tx").play("fax", true);
        assertEquals(List.of("fix", "cat"), Strategies.greedy("acfi*tx", player, dictionary, word -> true));
    }

    @Test
    void theBestPlayAgreesWithBruteForce() {
        Dice dice = new Dice(4);
        boolean threwAway = false;
        for (int i = 0; i < 150; i++) {
            List<String> words = Stream.generate(() -> RandomText.word(dice, "aetxq", 1 + dice.below(4)))
                    .limit(25)
                    .toList();
            String tiles = RandomText.word(dice, "aetxq", 3 + dice.below(3)) + (i % 2 == 0 ? "*" : "k");
            Dictionary dictionary = Dictionary.of(Language.ENGLISH, words);
            Hand best = Strategies.best(tiles, dictionary, word -> true);
            assertEquals(
                    bruteForce(tiles, "", tiles.length(), dictionary, new HashMap<>()), best.total(), tiles + words);
            assertTrue(best.plays().stream().allMatch(play -> !play.valid() || Hand.isWord(play.word(), dictionary)));
            threwAway |= best.plays().stream().anyMatch(play -> !play.valid());
        }
        assertTrue(threwAway);
    }

    /** Tries every way to go on with the entry being typed: one more tile, or laying it. */
    private static int bruteForce(
            String left, String entry, int inHand, Dictionary dictionary, Map<String, Integer> known) {
        int best = 0;
        if (!entry.isEmpty()) {
            if (!known.containsKey(left)) {
                known.put(left, bruteForce(left, "", left.length(), dictionary, known));
            }
            best = known.get(left)
                    + (entry.length() > 1 && Hand.isWord(entry, dictionary) ? Tiles.score(entry, inHand) : 0);
        }
        for (int i = 0; i < left.length(); i++) {
            best = Math.max(
                    best,
                    bruteForce(
                            left.substring(0, i) + left.substring(i + 1),
                            entry + left.charAt(i),
                            inHand,
                            dictionary,
                            known));
        }
        return best;
    }
}
