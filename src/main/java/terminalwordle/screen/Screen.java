package terminalwordle.screen;

import java.util.List;
import terminalwordle.play.Game;
import terminalwordle.play.HangmanGame;
import terminalwordle.play.ScrabbleGame;
import terminalwordle.play.WordleGame;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;

/** One game on the screen, with what is not the game's own state: the half-typed word, the running animation. */
sealed interface Screen permits WordleScreen, HangmanScreen, ScrabbleScreen {

    static Screen of(Game game, Scene scene) {
        if (game instanceof WordleGame wordleGame) {
            return WordleScreen.of(wordleGame, scene);
        }
        return game instanceof HangmanGame hangman
                ? HangmanScreen.of(hangman, scene)
                : ScrabbleScreen.of((ScrabbleGame) game, scene);
    }

    Game game();

    Next update(KeyEvent key, Model model);

    void view(Canvas canvas, Model model);

    /** Takes the hint that this game offers. */
    Next hint(Model model);

    /** When a verdict first shows, or {@link Scene#LONG_AGO} while there is none. */
    long verdictAt();

    /** What the screen needs worked out for the state that its game is in. */
    default List<Effect> questions() {
        return List.of();
    }

    default Screen answered(Answer answer, Scene scene) {
        return this;
    }

    /** When the screen will next change without a key. */
    default long wakeAt(Model model) {
        return Scene.NEVER;
    }

    default Next tick(Model model) {
        return Next.of(model);
    }

    /** The answer to "Play again?", which Enter accepts too. */
    default Next playAgain(KeyEvent key, Model model) {
        if (key == Key.ENTER || Typing.is(key, 'y')) {
            return Next.of(model, new Effect.Open(game().sequel()));
        }
        return Typing.is(key, 'n') ? Next.of(model, Effect.Control.QUIT) : Typing.notYesOrNo(key, model);
    }
}
