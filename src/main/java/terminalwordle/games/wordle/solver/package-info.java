/** The search for the fewest guesses. Its inner loops use plain arrays. */
package terminalwordle.games.wordle.solver;
