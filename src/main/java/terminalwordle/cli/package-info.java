/** The command line: arguments, help, wiring and {@code main}. */
package terminalwordle.cli;
