package terminalwordle.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearestWordsTest {
    private final Dictionary english = Dictionary.builtIn(Language.ENGLISH);

    @ParameterizedTest
    @CsvSource({"en,clapm,clamp", "en,hosue,house", "en,becuase,because", "en,tomorow,tomorrow", "es,señro,señor"})
    void theWordMeantComesFirst(String code, String typed, String meant) {
        Dictionary dictionary = Dictionary.builtIn(Language.named(code));
        assertEquals(meant, dictionary.nearest(typed).get(0));
    }

    @Test
    void thereAreThreeAtMostAndTheyCanBeKeptToOneLength() {
        assertEquals(List.of("clamp", "claim", "clam"), english.nearest("clapm"));
        assertEquals(List.of("clamp", "claim", "claps"), english.nearestOfItsLength("clapm"));
    }

    @Test
    void whatIsNearNoWordHasNone() {
        for (String typed : List.of("", "qqqqqq", "ф", "12345", "a".repeat(999))) {
            assertEquals(List.of(), english.nearest(typed));
            assertEquals(List.of(), english.nearestOfItsLength(typed));
        }
    }

    @Test
    void aWordIsNotOfferedForItself() {
        assertFalse(english.nearest("house").contains("house"));
    }

    @Test
    void aWordUnfitForAClassroomIsNeverOffered() {
        assertFalse(english.nearest("boozze").contains("booze"));
        for (String hidden : english.neverShown(5)) {
            assertFalse(english.nearest(hidden + "q").contains(hidden));
        }
    }

    @Test
    void aPlayersOwnWordsAreTheMostFamiliar() {
        assertEquals("zebrz", english.with(List.of("zebrz")).nearest("zebrq").get(0));
        Dictionary own = Dictionary.of(Language.ENGLISH, List.of("zebra", "cobra"));
        assertEquals(List.of("zebra"), own.nearest("zebar"));
    }
}
