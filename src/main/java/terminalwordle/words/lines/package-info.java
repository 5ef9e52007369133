/** Makes rows of the lines of a deck that no one separator parts. */
package terminalwordle.words.lines;
