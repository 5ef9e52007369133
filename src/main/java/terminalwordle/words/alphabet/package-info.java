/** The letters of a game, and the keyboards that they lie on. */
package terminalwordle.words.alphabet;
