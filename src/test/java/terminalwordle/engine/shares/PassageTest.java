package terminalwordle.engine.shares;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassageTest {
    @ParameterizedTest
    @CsvSource({"-2, ''", "-1, above", "0, here", "1, below", "2, ''"})
    void aLineIsFoundByItsDistanceAndIsEmptyOutsideTheMessage(int distance, String line) {
        assertEquals(line, Passage.of(List.of("above", "here", "below"), 1).line(distance));
    }
}
