/** One search for the fewest guesses, and its three uses: suggestions, reviews and whole strategies. The inner loops use plain arrays. */
package terminalwordle.solver;
