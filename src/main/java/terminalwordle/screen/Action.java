package terminalwordle.screen;

import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.Step;
import terminalwordle.messages.Message;
import terminalwordle.settings.Settings;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.terminal.Size;

/** Everything that can change the model. */
public sealed interface Action {
    record KeyPress(KeyEvent key) implements Action {}

    /** Time has passed. It is counted in milliseconds since the screen opened. */
    record Tick(long now) implements Action {}

    record Resize(Size size) implements Action {}

    /** The terminal has told whether its background is dark or light. */
    record Themed(Capabilities.Background background) implements Action {}

    /** The settings in force are now these. */
    record Configured(Settings settings) implements Action {}

    /** A request has led to a game or to a question. */
    record Opened(Step step) implements Action {}

    /** A move has been played in the game that was on the screen. */
    record Played<G extends Game<G>>(OnScreen<G> before, Move move, Outcome<G> outcome) implements Action {}

    /** An effect could not be carried out. */
    record Failed(Message reason) implements Action {}

    /** There is something to add to the note that is showing. */
    record Notice(Message text) implements Action {}

    /** The job that a panel was waiting for has ended, and this is what to do next. */
    record WorkedOut(Choice choice) implements Action {}

    /** The last move's slow note is ready. */
    record NoteReady(Message note) implements Action {}

    /** The job that the game's screen was waiting for has ended, and this is that screen with the result. */
    record ScreenReady(OnScreen<?> shown) implements Action {}

    /** The job that was awaited has ended without a result. */
    record JobFailed(Message reason) implements Action {}
}
