package terminalwordle.base;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiceTest {

    @Test
    void diceAreSplitMix64() {
        Dice dice = new Dice(0);
        assertEquals(List.of(0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L), List.of(dice.next(), dice.next()));
    }
}
