/** The rules of Hangman. */
package terminalwordle.hangman;
