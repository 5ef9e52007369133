/** Reads Anki's collections, and finds the cards and decks of its exports that stand the other way round. */
package terminalwordle.words.anki;
