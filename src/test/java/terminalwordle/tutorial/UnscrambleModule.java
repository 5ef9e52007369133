package terminalwordle.tutorial;

import java.util.List;
import java.util.OptionalLong;
import terminalwordle.base.Dice;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.frontend.InPlay;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Presenter;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Screen;
import terminalwordle.frontend.Step;
import terminalwordle.games.GameModule;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;
import terminalwordle.widgets.Scene;

/** Tells the program how to start Unscramble, and how to show it. */
final class UnscrambleModule implements GameModule, Presenter<Unscramble> {
    @Override
    public Message title() {
        return Raw.of("Unscramble");
    }

    @Override
    public List<MenuEntry> games() {
        return List.of(MenuEntry.game("unscramble", title(), Raw.of("put letters in order"), this::deal));
    }

    private Step deal(Session session) {
        Dice dice = new Dice(session.lottery().seed(OptionalLong.empty()));
        List<String> words = session.words().frozenAnswers(5);
        return new InPlay<>(Unscramble.deal(words, dice), this);
    }

    @Override
    public Screen<Unscramble> screen(Unscramble game, Scene scene) {
        return new UnscrambleScreen(game, "");
    }

    @Override
    public Dialogue dialogue(Unscramble game, Output output, Session session) {
        return new UnscrambleDialogue(game, output);
    }

    @Override
    public Request sequel(Unscramble game) {
        return this::deal;
    }
}
