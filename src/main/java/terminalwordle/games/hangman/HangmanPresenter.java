package terminalwordle.games.hangman;

import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.frontend.Presenter;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Screen;
import terminalwordle.output.Output;
import terminalwordle.widgets.Scene;

/** Connects a game of Hangman to its screen and its dialogue. */
final class HangmanPresenter implements Presenter<HangmanGame> {
    @Override
    public Screen<HangmanGame> screen(HangmanGame game, Scene scene) {
        return HangmanScreen.of(game, scene);
    }

    @Override
    public Dialogue dialogue(HangmanGame game, Output output, Session session) {
        return new HangmanDialogue(game, output, session.words());
    }

    @Override
    public Request sequel(HangmanGame game) {
        return game.sequel();
    }
}
