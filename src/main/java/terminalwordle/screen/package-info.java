/** The full screen. Keys become actions, {@code Update.update} makes the next model, {@code View.view} draws it, and the {@code Controller} alone touches the host. */
package terminalwordle.screen;
