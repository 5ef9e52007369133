package terminalwordle.screen;

import terminalwordle.play.Game;
import terminalwordle.play.Request;
import terminalwordle.store.Setting;

/** What an update wants done. Only the controller does it. */
sealed interface Effect {

    record Save(Game game) implements Effect {}

    /** Lets go of a game for good. */
    record Leave(Game game) implements Effect {}

    record Open(Request request) implements Effect {}

    record Configure(Setting setting, String value) implements Effect {}

    /** Says something once the effects before it are done, so that it shows on the game that they open. */
    record Tell(String text) implements Effect {}

    record Copy(String text) implements Effect {}

    /** Something that takes too long to work out between two keys, asked while a game was on the screen. */
    record Ask(Topic topic, Game game) implements Effect {}

    enum Topic {
        HINT,
        REVIEW,
        SHARE,
        STANDING,
        STATISTICS,
        ARCHIVE,
        BEST_PLAY
    }

    enum Control implements Effect {
        REPAINT,
        SUSPEND,
        QUIT
    }
}
