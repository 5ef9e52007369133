package terminalwordle.games.wordle.logbook;

import java.util.List;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Presenter;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Screen;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;
import terminalwordle.widgets.Scene;

/** Connects the typing in of a game to its screen and to line mode. */
final class CopyingPresenter implements Presenter<Copying> {
    private record CopyingDialogue(Copying game, Output output) implements Dialogue {
        @Override
        public void board() {
            output.line(LogbookSays.TYPE_EACH_GUESS.with(As.date(game.date())));
            As.words(game.guesses()).forEach(output::line);
        }

        @Override
        public Message prompt() {
            return LogbookSays.ASK_FOR_A_GUESS.with(As.count(game.guesses().size() + 1));
        }
    }

    @Override
    public Screen<Copying> screen(Copying game, Scene scene) {
        return new CopyingScreen(game, "");
    }

    @Override
    public Dialogue dialogue(Copying game, Output output, Session session) {
        return new CopyingDialogue(game, output);
    }

    @Override
    public Request sequel(Copying game) {
        return Copying::open;
    }

    @Override
    public List<MenuEntry> tools(Copying game) {
        return List.of(
                MenuEntry.of(LogbookSays.LOG_IT, Message.NONE, game.finishing()).named("done"));
    }
}
