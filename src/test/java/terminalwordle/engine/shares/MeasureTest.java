package terminalwordle.engine.shares;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasureTest {
    @ParameterizedTest
    @CsvSource({"TRIES, 3, 5, 2", "TRIES, 7, 4, -3", "POINTS, 30, 12, 18", "PERCENT, 60, 75, -15"})
    void fewerTriesLeadAndSoDoMorePoints(Measure measure, double score, double other, double lead) {
        assertEquals(lead, measure.lead(score, other));
    }
}
