/** The commands that print the coach's and the solver's work. */
package terminalwordle.games.wordle.commands.advice;
