package terminalwordle.plain;

import terminalwordle.engine.Game;
import terminalwordle.engine.Move;
import terminalwordle.engine.Session;

/** One state of a game, told in lines. */
public interface Dialogue {
    interface Factory {
        Dialogue dialogue(Game game, Console console, Session session);
    }

    /** Welcomes the player and, for a saved game, says where it stands. */
    void begin();

    /** Says what the player needs to know now, and returns the prompt. */
    String prompt();

    /** Tells what has come of the move that led here. */
    void moved(Move move);

    /** Repeats everything that is known. */
    void board();

    default boolean offersAnotherGame() {
        return true;
    }
}
