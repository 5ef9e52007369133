/** The coach's quicker search, which weighs words by how likely they are, on one board or several. */
package terminalwordle.games.wordle.solver.lookahead;
