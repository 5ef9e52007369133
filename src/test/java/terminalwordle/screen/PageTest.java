package terminalwordle.screen;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.terminal.Key;

class PageTest {
    @ParameterizedTest
    @CsvSource({"80,24", "40,14"})
    void aLineWithALinkOpensAndClosingItLeadsBack(int columns, int rows) {
        Player player = Player.of("--word might")
                .resize(columns, rows)
                .type("crane\rlight\rfight\rmight\r")
                .after(500);
        player.type("r").sees("Skill ").press(Key.DOWN).press(Key.DOWN).sees("▶ F I G H T");
        player.press(Key.ENTER)
                .sees("Guess 3: fight", "_IGHT")
                .press(Key.ESCAPE)
                .sees("▶ F I G H T")
                .press(Key.END)
                .sees("beside");
    }
}
