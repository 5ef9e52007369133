package terminalwordle.engine.shares;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.base.Mark;
import terminalwordle.messages.Message;

class SurroundingsTest {
    private static final Competition WORDLE =
            new Competition("wordle", Message.NONE, Measure.TRIES, LocalDate.of(2021, 6, 19));
    private static final SharedResult BARE = new SharedResult(WORDLE, 900, 1, true, false, List.of());
    private static final SharedResult WITH_SQUARES = new SharedResult(
            WORDLE, 900, 1, true, false, List.of(List.of(Mark.GREEN, Mark.GREEN, Mark.GREEN, Mark.GREEN, Mark.GREEN)));

    @Test
    void aResultWithSquaresCountsUnlessItsLineIsQuoted() {
        assertEquals(Verdict.COUNTS, Surroundings.verdictOn(WITH_SQUARES, "I got", "today"));
        assertEquals(Verdict.QUOTED, Surroundings.verdictOn(WITH_SQUARES, ">", ""));
    }

    @ParameterizedTest
    @CsvSource({"'', ''", "'', phew", "Finally, ''", "Finally, Phew", "Morning!, phew"})
    void aResultWithoutSquaresCountsAloneOrBesideARemark(String before, String after) {
        assertEquals(Verdict.COUNTS, Surroundings.verdictOn(BARE, before, after));
    }

    @ParameterizedTest
    @CsvSource({"'', ?", "she had, and was cross"})
    void aResultWithoutSquaresIsTalkInAQuestionOrInTheMiddleOfASentence(String before, String after) {
        assertEquals(Verdict.TALK, Surroundings.verdictOn(BARE, before, after));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"", "you wrote “", "„", "«", "‘"})
    void aResultWithoutSquaresAfterAnOpeningQuoteIsQuoted(String before) {
        assertEquals(Verdict.QUOTED, Surroundings.verdictOn(BARE, before, ""));
    }

    @ParameterizedTest
    @CsvSource({"'', COUNTS", "and, COUNTS", "Ann:, QUOTED", "but she had, TALK"})
    void aFurtherResultCountsUnlessANameOrASentenceComesBeforeIt(String between, Verdict verdict) {
        assertEquals(verdict, Surroundings.verdictAfter(between));
    }

    @ParameterizedTest
    @CsvSource({
        "'', false",
        "phew, false",
        "'... phew!! 3', false",
        "so close, true",
        "I won, true",
        "très très dur, true"
    })
    void aSentenceHasAtLeastTwoWords(String text, boolean sentence) {
        assertEquals(sentence, Surroundings.isASentence(text));
    }
}
