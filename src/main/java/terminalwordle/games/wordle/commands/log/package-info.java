/** The commands that log games and list them. */
package terminalwordle.games.wordle.commands.log;
