package terminalwordle.screen;

import java.util.List;
import terminalwordle.hangman.Hangman;
import terminalwordle.play.HangmanGame;
import terminalwordle.play.HangmanWording;
import terminalwordle.play.Help;
import terminalwordle.terminal.KeyEvent;

/** A game of Hangman being played: one key is one guess. */
record HangmanScreen(HangmanGame game, long verdictAt) implements Screen {

    static HangmanScreen of(HangmanGame game, Scene scene) {
        return new HangmanScreen(game, game.over() ? scene.now() : Scene.LONG_AGO);
    }

    @Override
    public Next update(KeyEvent key, Model model) {
        if (game.over()) {
            return playAgain(key, model);
        }
        HangmanGame.Turn turn = game.guess(key instanceof KeyEvent.Typed ? Typing.text(key) : "");
        if (turn.outcome() == Hangman.Outcome.NOTHING) {
            return Next.of(model);
        }
        Model told = model.noting(turn.game().over() ? "" : turn.message());
        if (turn.outcome() == Hangman.Outcome.HINT) {
            List<String> matches = HangmanWording.matches(
                    game.hangman(), model.scene().lexicon().dictionary(), Integer.MAX_VALUE);
            told = told.opening(Page.of(Help.paragraphs("Hint", matches.toArray(String[]::new))));
        }
        return Next.moved(told, of(turn.game(), model.scene()));
    }

    @Override
    public Next hint(Model model) {
        return Next.of(model.noting(HangmanWording.HINT_TEASER));
    }

    @Override
    public void view(Canvas canvas, Model model) {
        new HangmanView(game, canvas, model).draw();
    }
}
