package terminalwordle.games.scrabble.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.words.grades.Familiarity;

class BestPlaySearchTest {
    private static Spelling word(String word, Familiarity familiarity) {
        return new Spelling(word, word, familiarity, true);
    }

    private static BestPlaySearch solved(String hand, List<Spelling> spellings) {
        return BestPlaySearch.solved(hand, spellings, BestPlaySearch.Discards.FORBIDDEN);
    }

    /** Both ways to lay the four tiles score the same. */
    @ParameterizedTest
    @CsvSource({"at, is, as, it", "is, at, as, it", "as, it, at, is", "it, as, at, is"})
    void ofPlaysWithTheSameTotalTheOneWhoseRarestWordIsMostFamiliarIsTaken(
            String rare, String basic, String known, String alsoKnown) {
        List<Spelling> spellings = List.of(
                word(rare, Familiarity.RARE),
                word(basic, Familiarity.BASIC),
                word(known, Familiarity.KNOWN),
                word(alsoKnown, Familiarity.KNOWN));
        List<String> played = solved("aist", spellings).bestFrom("aist").words();
        assertEquals(List.of(known, alsoKnown), played.stream().sorted().toList());
    }

    @Test
    void aWordMayBeLaidAgainWithTheOtherCopiesOfItsLetters() {
        Hand best = solved("aatt", List.of(word("at", Familiarity.BASIC))).bestFrom("aatt");
        assertEquals(List.of("at", "at"), best.words());
    }

    @Test
    void theMostFromEachRackOfAHandIsKnown() {
        BestPlaySearch search = solved("aist", List.of(word("at", Familiarity.BASIC), word("is", Familiarity.BASIC)));
        assertEquals(Tiles.score("at", 4) + Tiles.score("is", 2), search.mostFrom("aist"));
        assertEquals(Tiles.score("at", 3), search.mostFrom("tia"));
        assertEquals(0, search.mostFrom("st"));
    }
}
