package terminalwordle.engine.daily;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Voice;

class DailiesTest {
    private static final LocalDate TODAY = LocalDate.of(2028, 3, 1);

    @ParameterizedTest
    @CsvSource({"today, 2028-03-01", "TODAY, 2028-03-01", "Yesterday, 2028-02-29", "2026-03-29, 2026-03-29"})
    void readsADateInWordsOrInFigures(String typed, LocalDate meant) {
        assertEquals(meant, Dailies.typed(typed, TODAY, Voice.USUAL));
    }

    @Test
    void refusesOtherWordsAndTakesNoWordForAStoredDate() {
        assertThrows(Problem.class, () -> Dailies.typed("tomorrow", TODAY, Voice.USUAL));
        assertThrows(Problem.class, () -> Dailies.parse("today"));
    }

    @Test
    void theCountdownRoundsUpAndEndsWithTheNewDaily() {
        assertEquals(DailySays.NEXT_DAILY.with(As.minutes(1)), Dailies.countdown(Duration.ofMillis(1)));
        assertEquals(DailySays.NEW_DAILY_IS_OUT, Dailies.countdown(Duration.ZERO));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "60000, 60000", "60001, 1", "150000, 30000"})
    void theCountdownStaysUntilTheNextWholeMinute(long waitMillis, long staysMillis) {
        assertEquals(
                Optional.of(Duration.ofMillis(staysMillis)),
                Dailies.untilTheCountdownChanges(Duration.ofMillis(waitMillis)));
    }

    @Test
    void aCountdownThatHasRunOutNeverChanges() {
        assertEquals(Optional.empty(), Dailies.untilTheCountdownChanges(Duration.ZERO));
    }
}
