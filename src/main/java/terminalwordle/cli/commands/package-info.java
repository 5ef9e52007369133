/** The commands that belong to no game. */
package terminalwordle.cli.commands;
