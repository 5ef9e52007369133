package terminalwordle.engine.session;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import terminalwordle.base.Dice;
import terminalwordle.store.Store;

class LotteryTest {
    @Test
    void aWordFilesPuzzlesCountOnAndStartAgainWhenAllHaveCome() {
        Lottery lottery = new Lottery(new Dice(1), Store.none().counters(), Sessions.wordFile());
        long first = lottery.number(OptionalLong.empty(), "toy", 5);
        for (int game = 1; game <= 10; game++) {
            assertEquals((first + game) % 5, lottery.number(OptionalLong.empty(), "toy", 5));
        }
    }

    @Test
    void aSeedIsFollowedByTheNextAndTheLargestByZero() {
        assertEquals(OptionalLong.of(8), Lottery.following(OptionalLong.of(7)));
        assertEquals(OptionalLong.of(0), Lottery.following(OptionalLong.of(Long.MAX_VALUE)));
        assertEquals(OptionalLong.empty(), Lottery.following(OptionalLong.empty()));
    }
}
