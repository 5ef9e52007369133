package terminalwordle.scrabble;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.RandomText;
import terminalwordle.Reference;
import terminalwordle.words.Dice;
import terminalwordle.words.Dictionary;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Letters;
import terminalwordle.words.Problem;

class ScrabbleTest {
    @Test
    void scoresWords() {
        assertEquals(
                List.of(117, 2, 616, 290),
                List.of(Tiles.score("fix", 7), Tiles.score("at", 9), Tiles.score("quiz", 4), Tiles.score("h*ney", 7)));
        assertEquals(87, Tiles.value(Letters.ALPHABET));
        Reference.vectors("scrabble-scores.tsv")
                .forEach(row -> assertEquals(
                        Integer.parseInt(row.get(2)), Tiles.score(row.get(0), Integer.parseInt(row.get(1)))));
    }

    @ParameterizedTest
    @CsvSource({
        "fix,true,VALID,117,ac*t",
        "fxi,false,NOT_A_WORD,0,ac*t",
        "fizz,true,NOT_IN_HAND,0,ac*tx",
        "a,true,TOO_SHORT,0,cfi*tx",
        "*t,true,VALID,1,acfix"
    })
    void everyWordUsesUpTheTilesThatTheHandHolds(
            String word, boolean known, Play.Verdict verdict, int points, String left) {
        Hand hand = Hand.of("acfi*tx").play(word, known);
        assertEquals(new Hand(left, List.of(new Play(word, verdict, points))), hand);
        assertEquals(verdict == Play.Verdict.VALID, hand.used(word));
    }

    @Test
    void aHandHoldsEachTileOnce() {
        assertEquals(
                List.of(true, true, false, false),
                Stream.of("aab", "aaa", "aaaa", "bb")
                        .map(word -> Tiles.holds("abaa", word))
                        .toList());
    }

    @Test
    void theWildcardIsAVowel() {
        Dictionary dictionary = Dictionary.of(List.of("cut", "cry"));
        assertEquals(
                List.of(true, false, false),
                Stream.of("c*t", "cr*", "*ut")
                        .map(word -> Hand.isWord(word, dictionary))
                        .toList());
    }

    @Test
    void givenHandsAreChecked() {
        assertEquals("ab*", Tiles.handFrom("A b *"));
        Stream.of("ab", "a".repeat(16), "ab1", "a**")
                .forEach(bad -> assertThrows(Problem.class, () -> Tiles.handFrom(bad)));
    }

    @Test
    void aRoundGoesFromSubstitutionThroughReplayAndKeepsTheBetterScore() {
        Round dealt = Round.dealt("zat*z");
        assertEquals(
                List.of(true, false, false, false),
                Stream.of("z", "*", "q", "za").map(dealt::canSubstitute).toList());
        Round first = dealt.substitute('z', 'c').play("cat", true).endGo().computerPlays(List.of("t*c"));
        assertEquals(
                List.of(Round.Phase.OFFERING_REPLAY, 75, 60, 0),
                List.of(first.phase(), first.score(), first.computerScore(), dealt.computerScore()));
        assertEquals(List.of(true, false, false), List.of(first.taken("tac"), first.taken("cat"), dealt.taken("tac")));
        assertEquals("cat*c", first.replay().hand().tiles());
        Round worse = first.replay().play("at", true).endGo();
        Round better = first.replay().play("cact*", true);
        assertEquals(
                List.of(Round.Phase.DONE, 75, Round.Phase.DONE, 280),
                List.of(worse.phase(), worse.score(), better.phase(), better.score()));
        assertEquals(Round.Phase.DONE, first.finish().phase());
    }

    @Test
    void eachStepIsAllowedOnlyInItsPhase() {
        Round done = Round.dealt("cat").finish();
        List<UnaryOperator<Round>> steps = List.of(
                Round::keepTiles,
                Round::endGo,
                Round::replay,
                round -> round.substitute('c', 'b'),
                round -> round.play("a", true),
                round -> round.computerPlays(List.of()));
        steps.forEach(step -> assertThrows(IllegalArgumentException.class, () -> step.apply(done)));
    }

    @Test
    void everyDealHasItsSlotsAndHoldsAWord() {
        for (List<String> words : List.of(FrozenLists.scrabbleDeal(), List.of("a", "queue", "zzzzzzzzzzz", "qi"))) {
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
        assertEquals("eo*bcpt", Dealer.deal(7, FrozenLists.scrabbleDeal(), Dice.stream(1898, 0)));
    }

    @Test
    void theComputerTakesTheBestWordsThatThePlayerLeft() {
        Dictionary dictionary = Dictionary.of(List.of("fix", "fax", "at", "it", "cat"));
        Hand player = Hand.of("acfi*tx").play("fax", true);
        assertEquals(List.of("fix", "cat"), Strategies.greedy("acfi*tx", player, dictionary));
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
            Dictionary dictionary = Dictionary.of(words);
            Hand best = Strategies.best(tiles, dictionary);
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
