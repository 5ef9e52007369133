package terminalwordle.base;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class LineBreaksTest {
    @Test
    void aWordThatIsLongerThanALineStaysWhole() {
        assertEquals(List.of("since", "2026-03-29", "or so"), LineBreaks.atSpaces("since 2026-03-29 or so", 8));
        assertEquals(List.of("2026-03-29"), LineBreaks.atSpaces("2026-03-29", 0));
    }

    @Test
    void aCommandMovesToTheNextLineWhole() {
        assertEquals(
                List.of("12 more games;", "wordle history --all lists", "them."),
                LineBreaks.atSpaces("12 more games; wordle history --all lists them.", 30));
        assertEquals(
                List.of("Record one, like", ":log crane moist argue"),
                LineBreaks.atSpaces("Record one, like :log crane moist argue", 30));
        assertEquals(List.of("Name it with", "--game 2"), Text.wrap("Name it with --game 2", 20));
    }

    @Test
    void aCommandThatHasEndedHoldsNothingBack() {
        assertEquals(List.of("Type :help. It says", "more."), LineBreaks.atSpaces("Type :help. It says more.", 20));
    }

    @Test
    void aCommandThatIsLongerThanALineBreaksAtItsSpaces() {
        assertEquals(
                List.of("Try", "wordle log crane", "moist argue"),
                LineBreaks.atSpaces("Try wordle log crane moist argue", 18));
        assertEquals(List.of("wordle review", "--guess 2"), LineBreaks.atSpaces("wordle review --guess 2", 22));
    }
}
