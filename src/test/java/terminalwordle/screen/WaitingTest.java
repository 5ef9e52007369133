package terminalwordle.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.util.List;
import org.junit.jupiter.api.Test;
import terminalwordle.terminal.Key;

/** What becomes of the keys that are pressed while a page is worked out. */
class WaitingTest {
    private static Player awaitingAReview() {
        return Player.of("--word might")
                .type("crane\rlight\rfight\rmight\r")
                .after(500)
                .holdingJobs()
                .type("r")
                .sees("One moment…");
    }

    @Test
    void theyChooseAndOpenALinkOnceThePageIsThere() {
        awaitingAReview()
                .press(Key.DOWN)
                .press(Key.DOWN)
                .press(Key.ENTER)
                .finishingJobs()
                .sees("Guess 3: fight");
    }

    @Test
    void aDoubledEnterNeitherCancelsThePageNorActsOnIt() {
        awaitingAReview().press(Key.ENTER).finishingJobs().sees("▶ C R A N E");
        awaitingAReview().press(Key.DOWN).type("\r\r").finishingJobs().sees("Guess 2: light");
    }

    @Test
    void enterDoesNotCloseAPageUnread() {
        Player player = Player.of("").holdingJobs().type("\tt").press(Key.DOWN).press(Key.ENTER);
        assertInstanceOf(Page.class, player.finishingJobs().model().topPanel().orElseThrow());
    }

    @Test
    void escCancelsAtOnceAndTheKeysGoWithIt() {
        Player player = awaitingAReview().press(Key.DOWN).press(Key.ENTER).press(Key.ESCAPE);
        assertEquals(List.of(), player.model().panels());
        assertEquals(List.of(), player.finishingJobs().model().panels());
    }

    @Test
    void theyNeverAnswerAQuestion() {
        Player player = Player.of("").type("crane\r").holdingJobs().type("\tg");
        player.press(Key.DOWN).press(Key.ENTER).finishingJobs().sees("Give up this game?");
        assertFalse(player.press(Key.ENTER).game().over());
    }

    @Test
    void theyScrollThePageThatWasTurnedTo() {
        Player player = awaitingAReview()
                .finishingJobs()
                .resize(80, 12)
                .press(Key.ENTER)
                .press(Key.RIGHT);
        String scrolled = player.press(Key.END).text();
        player.press(Key.LEFT).holdingJobs().press(Key.RIGHT).press(Key.END);
        assertEquals(scrolled, player.finishingJobs().text());
    }

    @Test
    void onlySoManyAreKept() {
        Player player = awaitingAReview().type("x".repeat(1000));
        assertEquals(64, player.model().waiting().orElseThrow().keptKeys().size());
    }
}
