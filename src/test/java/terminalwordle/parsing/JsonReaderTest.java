package terminalwordle.parsing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.messages.English;
import terminalwordle.messages.Problem;

class JsonReaderTest {
    @Test
    void readsMapsListsAndStrings() {
        assertEquals(
                Map.of("a", List.of("1", "é\n\"", JsonReader.Null.VALUE), "b", Map.of()),
                JsonReader.read(" {\"a\": [1, \"\\u00e9\\n\\\"\", null], \"b\":{}}\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[", "[,]", "[1,,]", "{,}", "[1 2]", "{\"a\"}", "{a:1}", "\"a", "\"\\u12\"", "[] []"})
    void refusesWhatIsBroken(String text) {
        Problem problem = assertThrows(Problem.class, () -> JsonReader.read(text));
        assertTrue(English.of(problem.line()).contains("near character"));
    }

    @Test
    void refusesEndlessNesting() {
        assertThrows(Problem.class, () -> JsonReader.read("[".repeat(100_000) + "]".repeat(100_000)));
    }

    @Test
    void aCommaBeforeAClosingBracketIsPassedOver() {
        assertEquals(Map.of("a", List.of("1")), JsonReader.read("{\"a\": [1, ],\n}"));
    }
}
