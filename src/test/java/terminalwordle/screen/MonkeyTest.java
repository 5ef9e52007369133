package terminalwordle.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.RandomText;
import terminalwordle.play.Catalogue;
import terminalwordle.play.Game;
import terminalwordle.play.HangmanGame;
import terminalwordle.play.Lexicon;
import terminalwordle.play.ScrabbleGame;
import terminalwordle.play.WordleGame;
import terminalwordle.scrabble.Round;
import terminalwordle.scrabble.Tiles;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.Store;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.wordle.Clue;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.Dice;
import terminalwordle.words.Letters;
import terminalwordle.words.Lists;

/** Seeded random keys, pastes, clicks, resizes and ticks through every screen. */
class MonkeyTest {
    private static final List<String> GUESSES = List.of("crane", "moist", "fuzzy", "tale", "planet", "relation");

    @TempDir
    Path home;

    private final Lexicon lexicon = Lexicon.builtIn();

    @Test
    void nothingThrowsLeavesTheWindowOrBreaksARule() {
        List<Catalogue.Item> games = Lists.joined(Catalogue.games(), Catalogue.variants());
        Set<Class<?>> visited = new HashSet<>();
        for (int seed = 0; seed < Integer.getInteger("monkey.runs", 2 * games.size()); seed++) {
            Dice dice = new Dice(seed);
            Map<String, String> environment =
                    Map.of("TERM", List.of("xterm", "linux", "vt100").get(seed % 3), "WORDLE_HOME", home + "/" + seed);
            Player player = new Player(
                    Store.of(environment),
                    lexicon,
                    Settings.DEFAULTS,
                    environment,
                    games.get(seed % games.size()).request());
            // Random keys seldom answer an opening question, so most runs take its default.
            player.type(seed % 5 == 0 ? "" : "\r\r");
            for (int step = 0; step < 400; step++) {
                act(player, dice);
                check(player);
                player.model().screen().ifPresent(screen -> visited.add(screen.getClass()));
                player.model().panels().forEach(panel -> visited.add(panel.getClass()));
            }
        }
        assertEquals(
                Set.of(
                        WordleScreen.class,
                        HangmanScreen.class,
                        ScrabbleScreen.class,
                        Menu.class,
                        Page.class,
                        Prompt.class),
                visited);
    }

    private static void act(Player player, Dice dice) {
        switch (dice.below(14)) {
            case 0 -> player.resize(1 + dice.below(dice.below(3) == 0 ? 12 : 130), 1 + dice.below(45));
            case 1, 2 -> player.after(dice.below(1500));
            case 3, 4 -> player.press(Key.values()[dice.below(Key.values().length)]);
            case 5 -> player.press(new KeyEvent.Paste(RandomText.word(dice, "ab3 \r\u001b中\ud83d*", dice.below(300))));
            case 6 -> player.press(new KeyEvent.Click(dice.below(90), dice.below(30)));
            case 7, 8 -> player.type(GUESSES.get(dice.below(GUESSES.size())) + "\r");
            case 9 -> player.type("\u001b[B".repeat(dice.below(12)) + "\r");
            case 10 -> player.press(dice.below(2) == 0 ? Key.ESCAPE : Key.CTRL_U);
            default -> player.type("" + dice.pick(Letters.ALPHABET + "yynn..**  ?3é"));
        }
    }

    private static void check(Player player) {
        Scene scene = player.model().scene();
        assertEquals(scene.size(), player.frame().size());
        assertTrue(Update.wakeAt(player.after(0).model()) > scene.now(), "the loop would spin");
        if (scene.settings().on(Setting.ASCII)
                && player.model().panels().isEmpty()
                && player.model().refusal().isEmpty()) {
            assertTrue(player.text().chars().allMatch(c -> c < 128), player::text);
        }
        player.model().game().filter(game -> !game.ticket().practice()).ifPresent(MonkeyTest::checkRules);
    }

    private static void checkRules(Game game) {
        if (game instanceof WordleGame wordleGame) {
            Wordle wordle = wordleGame.puzzle().wordle();
            assertTrue(wordle.triesLeft() >= 0);
            wordle.boards().forEach(board -> assertTrue(Clue.allFit(board.clues(), board.answer())));
        } else if (game instanceof HangmanGame hangman) {
            assertTrue(hangman.hangman().guessesLeft() >= 0 && hangman.hangman().warningsLeft() >= 0);
        } else {
            Round round = ((ScrabbleGame) game).round();
            assertTrue(Tiles.holds(round.tiles(), round.hand().tiles())
                    && round.goes().size() <= 2);
        }
    }
}
