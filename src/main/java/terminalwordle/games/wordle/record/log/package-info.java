/** Which of the logged games count, after every correction, removal and merge. */
package terminalwordle.games.wordle.record.log;
