package terminalwordle.games.wordle.assist;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.cli.Transcript;
import terminalwordle.screen.Player;

class AssistTest {
    @TempDir
    Path home;

    @Test
    void theAdviceFollowsTheColoursAndASlipCanBeMended() {
        Player player = Player.of("assist").sees("possible words", "trace");
        player.type("cra\r").sees("Not enough letters").type("ne223 \r").sees("bread");
        player.type("\u007f")
                .seesNo("bread")
                .sees("C R A N E")
                .type("355\r")
                .sees("trail")
                .seesNo("bread");
    }

    @Test
    void aClickTurnsATileAndAKnownGreenStartsGreen() {
        Player player = Player.of("assist --colorblind").type("crane");
        int row = IntStream.range(0, 24)
                .filter(y -> player.frame().line(y).contains(" R "))
                .findFirst()
                .orElseThrow();
        String click = Player.click(player.frame().line(row).indexOf('R') + 1, row + 1);
        player.type(click).sees("(R)").type(click + "\rgro").sees("G [R] O");
    }

    @Test
    void cluesThatConflictAreNamedAndAllGreenEndsIt() {
        Player player = Player.of("assist").type("crane1\rclump11\r").sees("No word fits", "conflict");
        player.type("\u007f\u0015c\u007fmagic1122334455\r")
                .sees("Solved in 2 tries")
                .after(500)
                .type("\r")
                .seesNo("M A G");
    }

    @Test
    void lineModeAsksForOneClueAtATimeAndKeepsNothing() {
        Transcript.typed(home, "assist", "crane\nplanet ......\ncrane .gy.y\n:undo\n:undo\n:giveup\nbread ggggg\n")
                .says(
                        "Clue 1:",
                        "is not a clue",
                        "Only 5-letter",
                        "bread",
                        "Clue 2:",
                        "Clue 1:",
                        "no clue to take back",
                        "Solved in 1 try.");
        assertEquals(0, home.toFile().list().length);
    }
}
