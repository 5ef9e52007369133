package terminalwordle.screen;

import terminalwordle.play.Opening;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.terminal.Size;

/** Everything that can change the model. */
sealed interface Action {

    record KeyPress(KeyEvent key) implements Action {}

    /** The time, in milliseconds since the screen opened. */
    record Tick(long now) implements Action {}

    record Resize(Size size) implements Action {}

    record Opened(Opening opening) implements Action {}

    record NotOpened(String reason) implements Action {}

    record Notice(String text) implements Action {}

    /** It names its question, so that a late answer can be dropped. */
    record Answered(Effect.Ask question, Answer answer) implements Action {}
}
