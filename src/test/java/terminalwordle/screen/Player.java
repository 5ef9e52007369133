package terminalwordle.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import terminalwordle.play.Lexicon;
import terminalwordle.play.Request;
import terminalwordle.play.Session;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.Store;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Emulator;
import terminalwordle.terminal.Frame;
import terminalwordle.terminal.KeyDecoder;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.terminal.Size;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Dice;
import terminalwordle.words.Lists;

/** Plays the full screen without a terminal or a thread: keys in, effects done on the spot, frames out. */
final class Player {
    private final Session session;
    private final List<Effect> effects = new ArrayList<>();
    private Model model;

    Player(Store store, Lexicon lexicon, Settings settings, Map<String, String> environment, Request request) {
        session = new Session(store, lexicon, settings, () -> ZonedDateTime.parse("2026-12-25T18:30Z"), new Dice(1));
        model = Model.empty(new Scene(lexicon, Capabilities.of(environment), settings, new Size(80, 24), 0));
        perform(new Effect.Open(request));
    }

    static Player of(Request request) {
        return new Player(
                Store.none(), Lexicon.builtIn(), Settings.DEFAULTS.with(Setting.ANIMATION, "off"), Map.of(), request);
    }

    static Request word(String answer) {
        return new Request.GivenWord(Rules.STANDARD, answer, false);
    }

    Player apply(Action action) {
        Next next = Update.update(action, model);
        model = next.model();
        next.effects().forEach(this::perform);
        return this;
    }

    private void perform(Effect effect) {
        effects.add(effect);
        if (effect instanceof Effect.Open open) {
            apply(new Action.Opened(session.open(open.request())));
        } else if (effect instanceof Effect.Save save) {
            session.save(save.game());
        } else if (effect instanceof Effect.Leave leave) {
            session.leave(leave.game());
        } else if (effect instanceof Effect.Tell tell) {
            apply(new Action.Notice(tell.text()));
        } else if (effect instanceof Effect.Configure configure) {
            session.configure(configure.setting(), configure.value());
        } else if (effect instanceof Effect.Ask ask) {
            apply(new Action.Answered(ask, Answer.to(ask, session, model.scene())));
        }
    }

    /** Types bytes, as a terminal would send them. */
    Player type(String text) {
        new KeyDecoder(50).feed(text.getBytes(UTF_8), 0).forEach(this::press);
        return this;
    }

    Player press(KeyEvent key) {
        return apply(new Action.KeyPress(key));
    }

    Player after(long millis) {
        return apply(new Action.Tick(model.scene().now() + millis));
    }

    Player resize(int columns, int rows) {
        return apply(new Action.Resize(new Size(columns, rows)));
    }

    /** Chooses items of the open menu by their labels. */
    Player choose(String... labels) {
        for (String label : labels) {
            List<String> items = ((Menu) Lists.last(model.panels()))
                    .items().stream().map(Menu.Item::label).toList();
            press(new KeyEvent.Pick(items.indexOf(label)));
        }
        return this;
    }

    Player sees(String... texts) {
        Stream.of(texts).forEach(text -> assertTrue(words().contains(text), () -> "no " + text + " in\n" + text()));
        return this;
    }

    Player seesNo(String text) {
        assertFalse(words().contains(text), this::text);
        return this;
    }

    /** The screen without its tile edges, and with single spaces. */
    String words() {
        return text().replaceAll("[─-▟\\s]+", " ");
    }

    String text() {
        return Emulator.text(frame());
    }

    Frame frame() {
        return View.view(model);
    }

    Model model() {
        return model;
    }

    List<Effect> effects() {
        return effects;
    }
}
