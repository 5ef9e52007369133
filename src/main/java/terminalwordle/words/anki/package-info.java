/** Finds the cards and decks of Anki's exports that stand the other way round. */
package terminalwordle.words.anki;
