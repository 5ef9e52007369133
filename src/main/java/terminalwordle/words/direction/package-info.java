/** Tells which side of a deck is in which language, by how each is spelled. */
package terminalwordle.words.direction;
