package terminalwordle.parsing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.messages.As;
import terminalwordle.messages.English;
import terminalwordle.messages.Problem;

class RangeTest {
    private static final Range TRIES = new Range(1, 20);

    @Test
    void bothEndsAreInTheRange() {
        assertEquals(1, TRIES.parseInt(As.typed("--tries"), "1"));
        assertEquals(20, TRIES.parseStoredInt("20"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "21", "+3", "3.0", "99999999999999999999"})
    void anythingElseIsRefused(String text) {
        Problem typed = assertThrows(Problem.class, () -> TRIES.parse(As.typed("--tries"), text));
        assertEquals("--tries must be a whole number from 1 to 20, not ‘" + text + "’", English.of(typed.line()));
        assertThrows(Problem.class, () -> TRIES.parseStored(text));
    }
}
