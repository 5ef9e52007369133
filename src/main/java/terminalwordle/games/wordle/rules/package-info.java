/** The rules of Wordle. Length, tries, boards and the absurd opponent are parameters of one immutable game. */
package terminalwordle.games.wordle.rules;
