/** What Wordle says of its rules, in both front ends. */
package terminalwordle.games.wordle.wording;
