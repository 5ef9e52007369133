/** Sentences as values, and the last step that turns them into text for the eye, the ear or ASCII. */
package terminalwordle.messages;
