package terminalwordle.screen;

import java.util.Optional;
import terminalwordle.play.Game;
import terminalwordle.play.Opening;
import terminalwordle.play.Question;
import terminalwordle.play.Request;
import terminalwordle.store.Setting;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Lists;
import terminalwordle.words.Text;

/** The state machine: an action and a model in, the next model and its effects out. It touches nothing. */
final class Update {
    private Update() {}

    static Next update(Action action, Model model) {
        if (action instanceof Action.KeyPress press) {
            // A note too long for the message lines covers part of the game, so it makes way at a key.
            boolean covering = model.panels().isEmpty()
                    && Text.wrap(model.note(), model.scene().size().columns()).size() > 2;
            return keyPressed(press.key(), (covering ? model.noting("") : model).refusing(""));
        }
        if (action instanceof Action.Tick tick) {
            Model later = (tick.now() >= model.refusalEnds() ? model.refusing("") : model)
                    .in(model.scene().at(tick.now()));
            return later.screen().isPresent() ? later.screen().get().tick(later) : Next.of(later);
        }
        if (action instanceof Action.Resize resize) {
            return Next.of(model.in(model.scene().sized(resize.size())));
        }
        if (action instanceof Action.Opened opened) {
            return opened(opened.opening(), model.closingPanels());
        }
        if (action instanceof Action.NotOpened refused) {
            return Next.of((model.screen().isPresent() ? model.closingPanels() : model).noting(refused.reason()));
        }
        if (action instanceof Action.Notice notice) {
            return Next.of(model.noting((model.note() + " " + notice.text()).strip()));
        }
        Action.Answered answered = (Action.Answered) action;
        return isCurrent(answered.question(), model) ? answered(answered, model) : Next.of(model);
    }

    /** When the model will next change without a key. */
    static long wakeAt(Model model) {
        return Math.min(
                model.refusalEnds(),
                model.screen().isPresent() ? model.screen().get().wakeAt(model) : Scene.NEVER);
    }

    private static Next keyPressed(KeyEvent key, Model model) {
        if (key == Key.CTRL_C || key == Key.CTRL_D) {
            return Next.of(model, Effect.Control.QUIT);
        }
        if (key == Key.CTRL_Z || key == Key.CTRL_L) {
            return Next.of(model, key == Key.CTRL_Z ? Effect.Control.SUSPEND : Effect.Control.REPAINT);
        }
        if (key instanceof KeyEvent.Click click) {
            Optional<KeyEvent> meaning = model.scene().settings().on(Setting.MOUSE)
                    ? View.view(model).meaningOf(click)
                    : Optional.empty();
            return meaning.isPresent() ? keyPressed(meaning.get(), model) : Next.of(model);
        }
        if (!model.panels().isEmpty()) {
            return key == Key.ESCAPE
                    ? closePanel(model)
                    : Lists.last(model.panels()).update(key, model);
        }
        return model.screen().isPresent() ? gameKeyPressed(key, model.screen().get(), model) : Next.of(model);
    }

    /** Esc never quits: with no game behind the panel, it leads to the standard one. */
    private static Next closePanel(Model model) {
        Model closed = model.closingPanel();
        return model.screen().isPresent()
                ? Next.of(closed)
                : Next.of(closed, new Effect.Open(Request.classic(Rules.STANDARD)));
    }

    private static Next gameKeyPressed(KeyEvent key, Screen screen, Model model) {
        if (model.scene().now() < screen.verdictAt() + Scene.VERDICT_GUARD) {
            return Next.of(model);
        }
        if (key == Key.TAB || key == Key.ESCAPE) {
            return Next.of(model.opening(Menus.main(screen)));
        }
        if (key == Key.F1 || (Typing.is(key, '?') && !(screen instanceof HangmanScreen))) {
            return Next.of(model.opening(Page.help(screen.game())));
        }
        return screen.update(key, model);
    }

    private static Next opened(Opening opening, Model model) {
        if (opening instanceof Question question) {
            return Next.of(model.opening(new Prompt(question, "", "")));
        }
        Screen screen = Screen.of((Game) opening, model.scene());
        return new Next(model.showing(screen).noting(""), screen.questions());
    }

    /** Any move makes a new game object, so identity tells whether the game is still as it was when asked about. */
    private static boolean isCurrent(Effect.Ask question, Model model) {
        return model.screen().isPresent() && model.screen().get().game() == question.game();
    }

    private static Next answered(Action.Answered answered, Model model) {
        Answer answer = answered.answer();
        boolean awaited = !model.panels().isEmpty()
                && Lists.last(model.panels()) instanceof Page page
                && page.awaits(answered.question().topic());
        if (answer instanceof Answer.Message message) {
            return Next.of((awaited ? model.closingPanels() : model).noting(message.text()));
        }
        if (answer instanceof Answer.Share share) {
            return Next.of(
                    model.noting("Sent to the clipboard, if your terminal allows that."),
                    new Effect.Copy(share.text()));
        }
        if (awaited && answer instanceof Answer.Reading reading) {
            return Next.of(model.replacingPanel(Page.of(reading.report())));
        }
        if (awaited && answer instanceof Answer.Archive archive) {
            return Next.of(model.replacingPanel(Menus.archive(archive.statistics())));
        }
        return Next.of(model.showing(model.screen().orElseThrow().answered(answer, model.scene())));
    }
}
