package terminalwordle.games.wordle.assist;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.Dialogue;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Presenter;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Screen;
import terminalwordle.games.wordle.game.LastGame;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;
import terminalwordle.widgets.Scene;

/** Connects the assistant to its screen and its dialogue. */
final class AssistPresenter implements Presenter<Assist> {
    @Override
    public Screen<Assist> screen(Assist game, Scene scene) {
        return AssistScreen.of(game, scene);
    }

    @Override
    public Dialogue dialogue(Assist game, Output output, Session session) {
        return new AssistDialogue(game, output, session);
    }

    @Override
    public Request sequel(Assist game) {
        return new AssistRequest(game.rules());
    }

    @Override
    public List<MenuEntry> tools(Assist game) {
        MenuEntry undo = MenuEntry.of(Raw.of("Take back a clue"), Message.NONE, new Choice.Play(new Assist.Undo()));
        if (game.reviewable().isPresent()) {
            List<MenuEntry> tools = new ArrayList<>();
            tools.add(MenuEntry.of(Raw.of("Review"), Message.NONE, LastGame.REVIEW)
                    .on('r'));
            game.logging()
                    .ifPresent(log -> tools.add(MenuEntry.of(Raw.of("Log it"), Raw.of("for " + game.date()), log)
                            .named("log")));
            return tools;
        }
        return List.of(undo.named("undo").on('u'));
    }
}
