/** What a command and an option are, and the process that they run in. */
package terminalwordle.command;
