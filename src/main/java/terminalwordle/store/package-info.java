/** Files: the settings, and game-neutral entries in the record and in the slots of unfinished games. */
package terminalwordle.store;
