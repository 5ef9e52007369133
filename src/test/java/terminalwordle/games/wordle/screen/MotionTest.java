package terminalwordle.games.wordle.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import terminalwordle.screen.Player;
import terminalwordle.terminal.Frame;

class MotionTest {

    @Test
    void nothingGivesARowAwayBeforeItHasFlippedAndTypingGoesOn() {
        Player animated =
                Player.of("--word grain --animation").type("grape\rgr").sees("G R A P E", "G R");
        assertEquals(0, greenCells(animated));
        int partly = greenCells(animated.after(Motion.REVEAL - 1));
        assertTrue(partly > 0 && greenCells(animated.after(1)) > partly, "the keyboard turns green last");
        animated.type("ain\r")
                .after(Motion.REVEAL - 1)
                .seesNo("Congratulations")
                .after(1)
                .sees("Congratulations");
        assertTrue(animated.after(Motion.BOUNCE).idle());
    }

    private static int greenCells(Player player) {
        Frame frame = player.frame();
        return (int) IntStream.range(0, 80 * 24)
                .filter(cell -> frame.style(cell % 80, cell / 80).background() == 28)
                .count();
    }

    @Test
    void typingPopsARefusalShakesAndAWinBounces() {
        Player animated = Player.of("--word grain --animation").type("g");
        assertTrue(animated.text().contains("┃ G ┃")
                && !animated.after(Motion.POP).text().contains("┃"));
        int still = animated.frame().line(3).indexOf('G');
        assertEquals(still - 1, animated.type("\r").frame().line(3).indexOf('G'));
        assertEquals(
                still,
                animated.after(Motion.SHAKE)
                        .type("rain\r")
                        .after(Motion.REVEAL)
                        .frame()
                        .line(2)
                        .indexOf('G'));
    }
}
