/** What a game is, and how any game is opened, played, saved and counted. It names no game. */
package terminalwordle.engine;
