/** The scales on which words are graded. */
package terminalwordle.words.grades;
