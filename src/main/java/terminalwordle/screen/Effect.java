package terminalwordle.screen;

import terminalwordle.engine.game.Move;
import terminalwordle.frontend.Request;
import terminalwordle.settings.Setting;

/** What an update wants done. Only the controller does it, and it does it to the game that is then in play. */
public sealed interface Effect {
    record PlayMove(Move move) implements Effect {}

    record OpenGame(Request request) implements Effect {}

    /** Leaves the game in play, and opens the one that follows it. */
    record Restart() implements Effect {}

    record Configure(Setting<?> setting, String choice) implements Effect {}

    /** Asks the terminal to put text on the clipboard. */
    record Copy(String text) implements Effect {}

    record Repaint() implements Effect {}

    record Suspend() implements Effect {}

    record Quit() implements Effect {}
}
