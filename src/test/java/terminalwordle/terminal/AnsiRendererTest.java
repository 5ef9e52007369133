package terminalwordle.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;

class AnsiRendererTest {
    private final AnsiRenderer renderer = new AnsiRenderer(true);

    @Test
    void aTerminalThatGetsTheDifferenceShowsTheNextFrame() {
        Dice dice = new Dice(5);
        for (int run = 0; run < 100; run++) {
            Size size = new Size(1 + dice.below(12), 1 + dice.below(5));
            Emulator terminal = new Emulator(size);
            renderer.forget();
            for (int page = 0; page < 10; page++) {
                Frame frame = randomFrame(dice, size);
                terminal.receive(renderer.render(frame));
                for (int cell = 0; cell < size.columns() * size.rows() - 1; cell++) {
                    int x = cell % size.columns();
                    int y = cell / size.columns();
                    assertEquals(
                            frame.glyph(x, y) + " " + frame.style(x, y),
                            terminal.screen().glyph(x, y) + " "
                                    + terminal.screen().style(x, y));
                }
                assertEquals("", renderer.render(frame));
            }
        }
    }

    private static Frame randomFrame(Dice dice, Size size) {
        Frame frame = new Frame(size);
        int[] colours = {Style.DEFAULT, 0, 7, 28, 231};
        for (int stroke = dice.below(8); stroke > 0; stroke--) {
            Style style =
                    new Style(colours[dice.below(5)], colours[dice.below(5)], dice.below(2) == 0, dice.below(4) == 0);
            frame.write(
                    dice.below(14) - 2,
                    dice.below(6) - 1,
                    RandomText.word(dice, "ab ─", dice.below(9)),
                    dice.below(2) == 0 ? Style.PLAIN : style);
        }
        return frame;
    }

    @Test
    void clearsAtTheStartAndAfterAResizeOnly() {
        Frame changed = new Frame(new Size(4, 2));
        changed.write(1, 0, "A", Style.of(231, 28));
        assertTrue(renderer.render(new Frame(new Size(4, 2))).contains("[2J"));
        assertEquals("\u001b[?2026h\u001b[1;2H\u001b[;38;5;231;48;5;28mA\u001b[?2026l", renderer.render(changed));
        assertTrue(renderer.render(new Frame(new Size(5, 2))).contains("[2J"));
    }

    @Test
    void textCannotCarryCodesOrWideCharactersIntoAFrame() {
        Frame frame = new Frame(new Size(8, 1));
        frame.write(0, 0, "\u001b\u009b\n中é\u202e😀", Style.PLAIN);
        assertEquals("????é???", frame.line(0));
    }

    @Test
    void leavingUndoesEveryModeAndClearsWhereThereIsNoAlternateScreen() {
        String entered = renderer.enter() + renderer.mouse(true);
        String left = renderer.leave();
        Pattern.compile("\\?(\\d+)([hl])")
                .matcher(entered)
                .results()
                .forEach(mode -> assertTrue(
                        left.contains("?" + mode.group(1) + (mode.group(2).equals("h") ? "l" : "h"))));
        assertTrue(new AnsiRenderer(false).leave().contains("[2J"));
    }

    @ParameterizedTest
    @CsvSource({
        "xterm-256color,FULL",
        "xterm,FULL",
        "screen-256color,FULL",
        "screen,BASIC",
        "linux,BASIC",
        "rxvt,BASIC",
        "ansi,BASIC",
        "vt100,NONE"
    })
    void coloursFollowTheKindOfTerminal(String term, Capabilities.Colours colours) {
        assertEquals(
                colours, Capabilities.of(Map.of("TERM", term, "NO_COLOR", "")).colours());
        assertEquals(
                Capabilities.Colours.NONE,
                Capabilities.of(Map.of("TERM", term, "NO_COLOR", "1")).colours());
    }

    @Test
    void aSquareIsSentWholeAndHalfOfOneNever() {
        Frame first = new Frame(new Size(9, 2));
        first.write(0, 0, "🟩🟨x", Style.PLAIN);
        assertTrue(renderer.render(first).contains("🟩\u001b[1;3H🟨\u001b[1;5Hx"));
        Frame second = new Frame(new Size(9, 2));
        second.write(0, 0, "🟨🟨x   🟩", Style.PLAIN);
        second.write(3, 0, "y", Style.PLAIN);
        assertEquals("🟨?y?", renderer.render(second).replaceAll("\u001b\\[[?\\d;]*[a-zA-Z]", ""));
    }
}
