/** Numbers and JSON as people write them, read or refused with the cause. */
package terminalwordle.parsing;
