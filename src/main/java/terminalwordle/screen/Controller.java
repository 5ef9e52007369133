package terminalwordle.screen;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import terminalwordle.play.Game;
import terminalwordle.play.Opening;
import terminalwordle.play.Request;
import terminalwordle.play.Session;
import terminalwordle.store.Setting;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Display;
import terminalwordle.terminal.KeyDecoder;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.terminal.Terminal;
import terminalwordle.words.Problem;

/**
 * The one loop, and the only place where effects happen. It sleeps on one queue, which the key reader, the signals and
 * background work all feed, until there is an event or the model or the decoder has a deadline.
 */
public final class Controller {
    private sealed interface Event {}

    @SuppressWarnings("ArrayRecordComponent") // Handed over once, and never compared.
    private record Input(byte[] bytes, long at) implements Event {}

    private record Signalled(Terminal.Signal signal) implements Event {}

    private record Finished(Action action) implements Event {}

    private record Crashed(Throwable cause) implements Event {}

    private final Terminal terminal;
    private final Display display;
    private final Session session;
    private final KeyDecoder decoder;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private final Semaphore mayRead = new Semaphore(1);
    private final long openedAt = System.nanoTime();
    private Model model;
    private boolean running = true;

    public Controller(Terminal terminal, Display display, Capabilities capabilities, Session session) {
        this.terminal = terminal;
        this.display = display;
        this.session = session;
        decoder = new KeyDecoder(capabilities.escapeWait());
        model = Model.empty(new Scene(session.lexicon(), capabilities, session.settings(), terminal.size(), 0));
    }

    /** Plays until the player quits or turns line mode on, and returns the game that was on the screen. */
    public Optional<Game> run(Opening first, List<String> notices) {
        display.take();
        try {
            apply(new Action.Opened(first));
            for (String notice : notices) {
                apply(new Action.Notice(notice));
            }
            draw();
            inBackground(this::readKeys);
            inBackground(() -> finishStarting(first));
            while (running) {
                handleNextEvent();
                draw();
            }
            return model.game();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return model.game();
        } finally {
            display.giveBack();
        }
    }

    /** Reads only when asked to, so that keys meant for the shell or for line mode are left to them. */
    private void readKeys() {
        byte[] bytes;
        do {
            mayRead.acquireUninterruptibly();
            bytes = terminal.read();
            events.add(new Input(bytes, now()));
        } while (bytes.length > 0);
    }

    /** What would delay the first frame, or later a key. */
    private void finishStarting(Opening first) {
        terminal.onSignal(signal -> events.add(new Signalled(signal)));
        events.add(new Finished(new Action.Resize(terminal.size())));
        session.warmUp(first);
    }

    private void handleNextEvent() throws InterruptedException {
        long deadline = Math.min(decoder.deadline(), Update.wakeAt(model));
        Event event = deadline == Scene.NEVER ? events.take() : events.poll(deadline - now(), TimeUnit.MILLISECONDS);
        apply(new Action.Tick(now()));
        if (event instanceof Input input) {
            if (input.bytes().length == 0) {
                throw gone();
            }
            press(decoder.feed(input.bytes(), input.at()));
            mayRead.release(running ? 1 : 0);
        } else if (event instanceof Signalled signalled) {
            signalled(signalled.signal());
        } else if (event instanceof Finished finished) {
            apply(finished.action());
        } else if (event instanceof Crashed crashed) {
            throw new IllegalStateException(crashed.cause());
        } else {
            press(decoder.tick(now()));
        }
    }

    private void press(List<KeyEvent> keys) {
        for (int i = 0; i < keys.size() && running; i++) {
            apply(new Action.KeyPress(keys.get(i)));
        }
    }

    private void signalled(Terminal.Signal signal) {
        if (signal == Terminal.Signal.STOP_REQUESTED) {
            suspend();
        } else if (signal == Terminal.Signal.CONTINUED) {
            display.take();
        }
        // A terminal may have reflowed its text even if it ends up the size that it was.
        display.repaint();
        apply(new Action.Resize(terminal.size()));
    }

    private void suspend() {
        display.giveBack();
        terminal.suspend();
        display.take();
        apply(new Action.Resize(terminal.size()));
    }

    private void apply(Action action) {
        Next next = Update.update(action, model);
        model = next.model();
        for (Effect effect : next.effects()) {
            perform(effect);
        }
    }

    private void perform(Effect effect) {
        if (effect instanceof Effect.Save save) {
            session.save(save.game());
        } else if (effect instanceof Effect.Leave leave) {
            session.leave(leave.game());
        } else if (effect instanceof Effect.Open open) {
            apply(open(open.request()));
        } else if (effect instanceof Effect.Tell tell) {
            apply(new Action.Notice(tell.text()));
        } else if (effect instanceof Effect.Configure configure) {
            session.configure(configure.setting(), configure.value());
            running = !session.settings().on(Setting.PLAIN);
        } else if (effect instanceof Effect.Copy copy) {
            display.copy(copy.text());
        } else if (effect instanceof Effect.Ask ask) {
            Scene scene = model.scene();
            inBackground(() -> events.add(new Finished(new Action.Answered(ask, Answer.to(ask, session, scene)))));
        } else if (effect == Effect.Control.REPAINT) {
            display.repaint();
        } else if (effect == Effect.Control.SUSPEND) {
            suspend();
        } else {
            running = false;
        }
    }

    private Action open(Request request) {
        try {
            return new Action.Opened(session.open(request));
        } catch (Problem problem) {
            return new Action.NotOpened(problem.sentence());
        }
    }

    private void draw() {
        for (String notice : session.notices()) {
            apply(new Action.Notice(notice));
        }
        if (running && !display.draw(View.view(model), session.settings().on(Setting.MOUSE))) {
            throw gone();
        }
    }

    private static Problem gone() {
        return Problem.failure("the terminal has gone");
    }

    private void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, cause) -> events.add(new Crashed(cause)));
        thread.start();
    }

    private long now() {
        return (System.nanoTime() - openedAt) / 1_000_000;
    }
}
