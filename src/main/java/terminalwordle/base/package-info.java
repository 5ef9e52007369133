/** Text, lists, dice and reports: what every other package builds on. */
package terminalwordle.base;
