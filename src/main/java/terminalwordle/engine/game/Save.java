package terminalwordle.engine.game;

import terminalwordle.store.format.Entry;

/**
 * What is written to the disk so that a game can be resumed.
 *
 * @param slot the name that it is saved under
 * @param playedOnce whether the file stays when the game is over, so that no other window deals the game again
 */
public record Save(String slot, Entry entry, boolean playedOnce) {}
