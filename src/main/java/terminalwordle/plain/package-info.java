/** Line mode: one dialogue for each game, for pipes, scripts, dumb terminals and screen readers. */
package terminalwordle.plain;
