package terminalwordle.cli;

import java.util.List;
import java.util.Optional;
import terminalwordle.plain.Console;
import terminalwordle.plain.LineMode;
import terminalwordle.plain.Output;
import terminalwordle.play.Game;
import terminalwordle.play.Opening;
import terminalwordle.play.Request;
import terminalwordle.play.Session;
import terminalwordle.play.Wording;
import terminalwordle.screen.Controller;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.Store;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Display;
import terminalwordle.terminal.Terminal;
import terminalwordle.words.Dice;

/** Wires a game to its store and to the front end that suits the streams, and moves between the two front ends. */
final class GameCommand {
    private final Surroundings world;
    private final Device device;
    private final Session session;
    private final Opening first;
    private final List<String> summaries;

    GameCommand(Arguments arguments, Surroundings world) {
        this.world = world;
        boolean interactive = world.inputIsTerminal();
        Store store = interactive ? Store.of(world.environment()) : Store.none();
        Settings settings = store.settings().overriddenBy(arguments.settings());
        Request request = Requests.of(arguments, settings, interactive);
        WordFiles files = new WordFiles(arguments, store.ownWords());
        summaries = files.summaries(request);
        session = new Session(
                store,
                files.lexicon(),
                settings,
                world::now,
                new Dice(System.nanoTime() ^ System.currentTimeMillis() << 20));
        first = session.open(request);
        device = interactive ? world.device() : Device.PIPES;
    }

    void run() {
        for (String summary : summaries) {
            world.tell(summary, session.settings().on(Setting.ASCII));
        }
        String term = world.environment().getOrDefault("TERM", "dumb");
        boolean screenWanted =
                device.inputIsTerminal() && device.outputIsTerminal() && !term.equals("dumb") && !term.isEmpty();
        if (screenWanted && device.terminal().isEmpty() && !session.settings().on(Setting.PLAIN)) {
            world.tell("wordle: using line mode, because " + device.trouble(), true);
        }
        boolean screenPossible = screenWanted && device.terminal().isPresent();
        Output output = new Output(world.output(), session::settings);
        Optional<? extends Opening> next = Optional.of(first);
        try {
            while (next.isPresent()) {
                next = screenPossible && !session.settings().on(Setting.PLAIN)
                        ? playFullScreen(next.get(), device.terminal().get(), output)
                        : playLines(next.get(), output, screenPossible);
                output.flush();
            }
        } finally {
            session.close();
            output.flush();
        }
    }

    private Optional<Game> playFullScreen(Opening opening, Terminal terminal, Output output) {
        Capabilities capabilities = Capabilities.of(world.environment());
        Display display = new Display(terminal, capabilities);
        Runtime.getRuntime().addShutdownHook(new Thread(display::close));
        Optional<Game> last = new Controller(terminal, display, capabilities, session).run(opening, summaries);
        if (session.settings().on(Setting.PLAIN)) {
            terminal.ignoreSignals();
            return last;
        }
        session.finished().ifPresent(puzzle -> output.line(output.squares().share(puzzle)));
        last.flatMap(Wording::total).ifPresent(output::line);
        session.notices().forEach(output::line);
        return Optional.empty();
    }

    private Optional<Game> playLines(Opening opening, Output output, boolean screenPossible) {
        Optional<Terminal> terminal = device.inputIsTerminal() ? device.terminal() : Optional.empty();
        Console.Echo echo = on -> terminal.ifPresent(tty -> tty.enterLineMode(on));
        if (terminal.isPresent()) {
            Runtime.getRuntime().addShutdownHook(new Thread(terminal.get()::restoreMode));
            echo.set(true);
        }
        Console console = new Console(world.input(), output, !device.inputIsTerminal(), echo);
        return new LineMode(console, session, screenPossible).run(opening);
    }
}
