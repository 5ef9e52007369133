package terminalwordle.games.wordle.drill;

import java.util.List;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.Dialogue;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Presenter;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Screen;
import terminalwordle.output.Output;
import terminalwordle.widgets.Footer;
import terminalwordle.widgets.Scene;

/** Connects the drill to its screen and its dialogue. */
final class DrillPresenter implements Presenter<Drill> {
    @Override
    public Screen<Drill> screen(Drill game, Scene scene) {
        return DrillScreen.of(game, scene);
    }

    @Override
    public Dialogue dialogue(Drill game, Output output, Session session) {
        return new DrillDialogue(game, output, session.reader());
    }

    @Override
    public Request sequel(Drill game) {
        return new DrillRequest();
    }

    @Override
    public List<MenuEntry> tools(Drill game) {
        if (game.stage() != Game.Stage.PLAYING) {
            return List.of();
        }
        return List.of(MenuEntry.of(DrillSays.HINT, Footer.HINT.key(), new Choice.Play(Move.Basic.HINT))
                .on('h'));
    }
}
