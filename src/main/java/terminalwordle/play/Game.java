package terminalwordle.play;

import java.util.List;
import terminalwordle.store.Entry;

/** A game as the player has it: its rules' state, and what is needed to save, count and follow it. Immutable. */
public sealed interface Game extends Opening permits WordleGame, HangmanGame, ScrabbleGame {

    Ticket ticket();

    /** The name that it is saved under. There is one for each game and variant. */
    String slot();

    boolean over();

    /** Whether leaving it for a new game means giving it up. */
    boolean begun();

    Game giveUp();

    /** The game as it is saved. */
    Entry entry();

    /** What the latest move has finished, for the record. */
    List<Entry> results();

    /** The game that follows this one. */
    Request sequel();
}
