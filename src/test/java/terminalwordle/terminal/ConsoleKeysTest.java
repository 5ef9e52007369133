package terminalwordle.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleKeysTest {
    private static List<KeyEvent> decoded(String text) {
        return new KeyDecoder(50).feed(text.getBytes(UTF_8), 0);
    }

    @ParameterizedTest
    @CsvSource({
        "33,PAGE_UP",
        "34,PAGE_DOWN",
        "35,END",
        "36,HOME",
        "37,LEFT",
        "38,UP",
        "39,RIGHT",
        "40,DOWN",
        "46,DELETE",
        "112,F1",
        "113,F2"
    })
    void aBareKeyCodeIsItsKeyOnlyOnTheWayDown(int code, Key key) {
        assertEquals(
                List.of(key),
                decoded(ConsoleKeys.ofKey(true, code, '\0', 0) + ConsoleKeys.ofKey(false, code, '\0', 0)));
    }

    @Test
    void aSequenceThatWindowsSpellsOutIsTheSameKey() {
        assertEquals(
                List.of(Key.LEFT),
                decoded("\u001b[D"
                        .chars()
                        .mapToObj(c -> ConsoleKeys.ofKey(true, 0, (char) c, 0))
                        .collect(Collectors.joining())));
    }

    @Test
    void lettersComeWithAltGrOrAnAltCodeButNotWithAlt() {
        String keys = ConsoleKeys.ofKey(true, 16, '\0', 0x10)
                + ConsoleKeys.ofKey(true, 65, 'ą', 0x1 | 0x8)
                + ConsoleKeys.ofKey(false, 18, 'ñ', 0)
                + ConsoleKeys.ofKey(true, 65, 'a', 0x2)
                + ConsoleKeys.ofKey(true, 9, '\t', 0x10)
                + ConsoleKeys.ofKey(true, 67, '\u0003', 0x8);
        assertEquals(
                List.of(new KeyEvent.Typed('ą'), new KeyEvent.Typed('ñ'), Key.BACK_TAB, Key.CTRL_C), decoded(keys));
    }

    @Test
    void aClickAndTheWheelCountButAMoveOrAReleaseDoesNot() {
        assertEquals(
                List.of(new KeyEvent.Click(3, 4), Key.UP, Key.DOWN),
                decoded(ConsoleKeys.ofMouse(1, 0, 2, 3)
                        + ConsoleKeys.ofMouse(1, 1, 2, 3)
                        + ConsoleKeys.ofMouse(0, 0, 2, 3)
                        + ConsoleKeys.ofMouse(120 << 16, 4, 0, 0)
                        + ConsoleKeys.ofMouse(-120 << 16, 4, 0, 0)));
    }

    @Test
    void theClassicConsoleGetsOnlyTheGlyphsThatItsFontsHave() {
        Function<Map<String, String>, Capabilities.Glyphs> glyphs =
                environment -> Capabilities.of(Map.of("TERM", Capabilities.termOnWindows(environment)))
                        .glyphs();
        assertEquals(
                List.of(Capabilities.Glyphs.CONSOLE, Capabilities.Glyphs.FULL),
                List.of(glyphs.apply(Map.of()), glyphs.apply(Map.of("WT_SESSION", "1"))));
    }
}
