/** The rules of Scrabble hands: dealing, scoring, the computer's play and the exact best play. */
package terminalwordle.scrabble;
