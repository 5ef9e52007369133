/** Tells which language a file, a heading or a column is in. */
package terminalwordle.words.languages;
