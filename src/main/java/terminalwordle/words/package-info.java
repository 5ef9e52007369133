/** Words, lists, the dictionary and seeds: what every other package builds on. */
package terminalwordle.words;
