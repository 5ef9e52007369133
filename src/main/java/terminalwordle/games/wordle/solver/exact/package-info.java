/** The search for a whole strategy with the fewest guesses, and for the proof that none is better. */
package terminalwordle.games.wordle.solver.exact;
