/** The full screen's one loop, where keys come in, frames go out and effects happen. */
package terminalwordle.screen.loop;
