package terminalwordle.tutorial;

import java.util.List;
import java.util.OptionalLong;
import terminalwordle.base.Dice;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.frontend.InPlay;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Presenter;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Screen;
import terminalwordle.games.GameModule;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;
import terminalwordle.widgets.Scene;

/** Tells the program how to start Unscramble, and how to show it. */
final class UnscrambleModule implements GameModule, Presenter<Unscramble> {
    @Override
    public Message title() {
        return UnscrambleSays.NAME;
    }

    @Override
    public List<MenuEntry> games() {
        return List.of(MenuEntry.game("unscramble", title(), UnscrambleSays.AIM, this::deal));
    }

    private InPlay<Unscramble> deal(Session session) {
        Dice dice = new Dice(session.lottery().seed(OptionalLong.empty()));
        return new InPlay<>(Unscramble.deal(session.words().frozenAnswers(5), dice), this);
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

    private record UnscrambleDialogue(Unscramble game, Output output) implements Dialogue {
        @Override
        public void board() {
            output.line(UnscrambleSays.PUZZLE.with(As.count(game.word().length()), As.letters(game.shuffled())));
        }

        @Override
        public Message prompt() {
            return UnscrambleSays.PROMPT;
        }
    }
}
