/** Line mode, for pipes, scripts, dumb terminals and screen readers. */
package terminalwordle.plain;
