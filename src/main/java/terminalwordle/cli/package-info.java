/** The program's entry, its help, and the one list of games. */
package terminalwordle.cli;
