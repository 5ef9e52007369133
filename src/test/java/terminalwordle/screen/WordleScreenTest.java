package terminalwordle.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.play.Lexicon;
import terminalwordle.play.Match;
import terminalwordle.play.Request;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.Store;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Frame;
import terminalwordle.terminal.Style;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Mark;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Lists;

class WordleScreenTest {
    private final Player player = Player.of(Player.word("grain"));

    private static Player with(Settings settings, Map<String, String> environment) {
        return new Player(Store.none(), Lexicon.builtIn(), settings, environment, Player.word("grain"));
    }

    @Test
    void theBoardAt80By24() throws IOException {
        assertEquals(
                Files.readString(Path.of("src/test/resources/board-80x24.txt")),
                player.type("apple\rflint\rgr").text());
        assertEquals(
                List.of(178, 241),
                List.of(
                        player.frame().style(5, 3).background(),
                        player.frame().style(11, 3).background()));
    }

    @Test
    void onlyFiveLettersAreTypedAndNothingElse() {
        player.type("a1P \u001b[Dé\u001b[15~pLeX").sees("A P P L E").seesNo("A P P L E X");
        player.type("\u007f\u001b[3~")
                .sees("A P P")
                .seesNo("A P P L")
                .type("\u0015")
                .seesNo("A P P");
        player.type("\u001b[200~gr ain\r\u0003\u001b[201~").sees("G R A I N").seesNo("Congratulations");
        assertFalse(player.effects().contains(Effect.Control.QUIT));
    }

    @Test
    void aRefusalUsesNoTryAndGoesAfterTwoSecondsOrAtTheNextKey() {
        player.type("gra\r")
                .sees("Not enough letters")
                .after(1999)
                .sees("Not enough letters")
                .after(1)
                .seesNo("Not enough letters");
        player.type("zz\r").sees("Not in word list").type("\u007f").seesNo("Not in word list");
        assertFalse(player.model().game().orElseThrow().begun());
        assertEquals(Scene.NEVER, Update.wakeAt(player.model()));
    }

    @Test
    void aDoubledEnterCannotWipeTheVerdict() {
        player.type("grain\r\r").after(499).type("\r").sees("Congratulations! You guessed ‘grain’ correctly.");
        player.after(1).type("\r").sees("Welcome to Wordle! You have 6 chances to guess a 5-letter word.", "Puzzle ");
    }

    @Test
    void nothingGivesARowAwayBeforeItHasFlippedAndTypingGoesOn() {
        Player animated = with(Settings.DEFAULTS, Map.of()).type("grape\rgr").sees("G R A P E", "G R");
        assertEquals(0, greenCells(animated));
        int partly = greenCells(animated.after(Motion.REVEAL - 1));
        assertTrue(partly > 0 && greenCells(animated.after(1)) > partly, "the keyboard turns green last");
        animated.type("ain\r")
                .after(Motion.REVEAL - 1)
                .seesNo("Congratulations")
                .after(1)
                .sees("Congratulations");
        assertEquals(Scene.NEVER, Update.wakeAt(animated.after(Motion.BOUNCE).model()));
    }

    private static int greenCells(Player player) {
        Frame frame = player.frame();
        return (int) IntStream.range(0, 80 * 24)
                .filter(cell -> frame.style(cell % 80, cell / 80).background() == 28)
                .count();
    }

    @Test
    void typingPopsARefusalShakesAndAWinBounces() {
        Player animated = with(Settings.DEFAULTS, Map.of()).type("g");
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

    @ParameterizedTest
    @CsvSource({"80,24", "40,14", "30,12", "200,60"})
    void theAnswerIsNeverCutOff(int columns, int rows) {
        player.resize(columns, rows)
                .type("apple\r".repeat(6))
                .sees("Unfortunate! The word was ‘grain’.", "Ctrl-C quit");
    }

    @Test
    void aTinyWindowAsksForRoomAndKeepsTheGame() {
        player.type("apple\r")
                .resize(29, 12)
                .sees("30×12")
                .resize(1, 1)
                .resize(80, 24)
                .sees("A P P L E");
    }

    @Test
    void marksTellTheStatesApartWithoutColour() {
        with(Settings.DEFAULTS, Map.of("NO_COLOR", "1"))
                .type("grand\r")
                .after(2000)
                .sees("[G] [R] [A] (N) -D-", "-D- F [G]");
        with(Settings.DEFAULTS.with(Setting.COLORBLIND, "on"), Map.of())
                .type("grand\r")
                .after(2000)
                .sees("[G] [R] [A] (N) D");
    }

    @Test
    void everyTileHasAContrastOfAtLeastFourAndAHalf() {
        for (Capabilities.Background background : Capabilities.Background.values()) {
            for (boolean colourBlind : List.of(false, true)) {
                Palette palette = new Palette(Capabilities.Colours.FULL, background, colourBlind);
                for (Style style : Lists.plus(
                        Stream.of(Mark.values()).map(palette::colorLetter).toList(), palette.wood())) {
                    double ratio = (luminance(style.foreground()) + 0.05) / (luminance(style.background()) + 0.05);
                    assertTrue(Math.max(ratio, 1 / ratio) >= 4.5, style.toString());
                }
            }
        }
    }

    /** WCAG's relative luminance of a colour from the fixed part of the table. */
    private static double luminance(int colour) {
        int[] levels = {0, 95, 135, 175, 215, 255};
        double[] weights = {0.2126, 0.7152, 0.0722};
        int[] places = {36, 6, 1};
        return IntStream.range(0, 3)
                .mapToDouble(channel -> {
                    double value =
                            (colour >= 232 ? 8 + 10 * (colour - 232) : levels[(colour - 16) / places[channel] % 6])
                                    / 255.0;
                    return weights[channel]
                            * (value <= 0.03928 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
                })
                .sum();
    }

    @Test
    void hintsGiveAwayMoreEachTimeAndMarkTheShareText() {
        player.type("grape\r\t")
                .choose("Hint")
                .sees("answers still fit.")
                .type("\t")
                .choose("Hint")
                .sees("The word contains I.")
                .type("\t")
                .choose("Hint")
                .sees("Try ‘");
        player.type("grain\r").after(500).type("\t").choose("Share");
        assertEquals(
                new Effect.Copy("Terminal Wordle Practice 2/6 (3 hints)\n\n🟩🟩🟩⬛️⬛️\n🟩🟩🟩🟩🟩"),
                Lists.last(player.effects()));
        player.type("\t").choose("Review").sees("Words left", "cost most");
    }

    @Test
    void aNarrowWindowStacksTheReviewAndKeepsTheMatchCounterInView() {
        player.resize(40, 14)
                .type("grain\r")
                .after(500)
                .type("\t")
                .choose("Review")
                .sees("Words left 1905 > won Skill ");
        Player.of(new Request.ForMatch(Rules.STANDARD, OptionalLong.of(1898), Match.Scoring.WINS, OptionalInt.of(3)))
                .resize(30, 12)
                .type("macho\r")
                .sees("Congratulations", "Games won: 1/3");
    }

    @Test
    void aLateAnswerIsDropped() {
        Effect.Ask asked =
                new Effect.Ask(Effect.Topic.HINT, player.model().game().orElseThrow());
        player.type("apple\r")
                .apply(new Action.Answered(asked, new Answer.Message("Too late")))
                .seesNo("Too late");
    }

    @Test
    void aMatchCountsGoesOnByItselfAndEndsWithASummary() {
        Player match = Player.of(
                new Request.ForMatch(Rules.STANDARD, OptionalLong.of(1), Match.Scoring.POINTS, OptionalInt.empty()));
        match.sees("How many points? [20]")
                .type("0\r")
                .sees("from 1 to 1000")
                .type("11\r")
                .sees("Points: 0/11");
        Supplier<String> answer =
                () -> ((Match) match.model().game().orElseThrow())
                                .puzzle()
                                .wordle()
                                .boards()
                                .get(0)
                                .answer() + "\r";
        match.type(answer.get())
                .sees("Points: 6/11")
                .after(2499)
                .sees("Congratulations")
                .after(1)
                .sees("Welcome");
        match.type("fuzzy\r".repeat(6))
                .after(4000)
                .sees("Unfortunate")
                .type("\r")
                .type("fuzzy\r")
                .type(answer.get());
        match.after(60_000).sees("You won the match!", "Points: 11/11", "lost, 0 points", "won in 2, 5 points");
    }

    @Test
    void fourBoardsFit80By24AndLongGamesScroll() {
        Player boards = Player.of(new Request.Classic(new Rules(5, 9, 4, Difficulty.NORMAL), OptionalLong.of(1)));
        boards.type("crane\r" + "fuzzy\r".repeat(7)).sees("C R A N E C R A N E C R A N E C R A N E", "DEL");
        Player absurd = Player.of(Request.classic(new Rules(5, Rules.UNLIMITED, 1, Difficulty.NORMAL)));
        absurd.type("crane\r" + "fuzzy\r".repeat(6))
                .sees("Attempt 8")
                .seesNo("C R A N E")
                .type("\u001b[A".repeat(5))
                .sees("C R A N E");
    }
}
