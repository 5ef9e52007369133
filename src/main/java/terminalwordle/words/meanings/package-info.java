/** What words mean. */
package terminalwordle.words.meanings;
