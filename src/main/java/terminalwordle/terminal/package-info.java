/** Raw mode, keys in and frames out. It knows no game. */
package terminalwordle.terminal;
