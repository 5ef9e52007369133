package terminalwordle.screen;

import terminalwordle.engine.JobResult;
import terminalwordle.engine.Move;
import terminalwordle.engine.Outcome;
import terminalwordle.engine.Step;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.terminal.Size;

/** Everything that can change the model. */
sealed interface Action {
    record KeyPress(KeyEvent key) implements Action {}

    /** The time, in milliseconds since the screen opened. */
    record Tick(long now) implements Action {}

    record Resize(Size size) implements Action {}

    record Themed(Capabilities.Background background) implements Action {}

    record Opened(Step step) implements Action {}

    record Played(Move move, Outcome outcome) implements Action {}

    record Failed(String reason) implements Action {}

    record Notice(String text) implements Action {}

    /** The result of {@link Model#job}. */
    record JobDone(JobResult result) implements Action {}
}
