/** Words and clues as players write them outside a game. */
package terminalwordle.games.wordle.notation;
