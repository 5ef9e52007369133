/** Text as it is printed in lines: the output stream, and reports for the eye and for the ear. */
package terminalwordle.output;
