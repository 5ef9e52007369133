package terminalwordle.screen;

import terminalwordle.engine.Move;
import terminalwordle.engine.Request;
import terminalwordle.store.Setting;

/** What an update wants done. Only the controller does it, and to the game that is then in play. */
public sealed interface Effect {
    record Play(Move move) implements Effect {}

    record Open(Request request) implements Effect {}

    record Configure(Setting<?> setting, String choice) implements Effect {}

    record Copy(String text) implements Effect {}

    enum Control implements Effect {
        RESTART,
        REPAINT,
        SUSPEND,
        QUIT
    }
}
