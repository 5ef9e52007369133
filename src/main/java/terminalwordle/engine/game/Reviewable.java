package terminalwordle.engine.game;

import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.words.WordLists;

/** A finished game that the player can look back at, whatever is being played by then. */
public interface Reviewable {
    /** The pointer tells the reader how to open one move, and may be empty. */
    Report review(WordLists words, Message pointer);

    /** Explains one move. Its number is as the player typed it, and is refused if there is no such move. */
    Report reviewOfMove(String number, WordLists words);

    /** Returns how the game went, without giving its answer away. */
    Message shareText();

    /** Returns a message with which a friend can play the same game. */
    Message invitation();
}
