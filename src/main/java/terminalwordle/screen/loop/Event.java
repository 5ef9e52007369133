package terminalwordle.screen.loop;

import terminalwordle.frontend.Job;
import terminalwordle.messages.Message;
import terminalwordle.terminal.Size;
import terminalwordle.terminal.Terminal;

/** What other threads put on the controller's queue. */
public sealed interface Event {
    /** Bytes have come from the terminal, at some time. No bytes at all mean that the terminal has gone. */
    @SuppressWarnings("ArrayRecordComponent") // The array is handed over once, and never compared.
    record Input(byte[] bytes, long at) implements Event {}

    record Signalled(Terminal.Signal signal) implements Event {}

    record Measured(Size size) implements Event {}

    record JobDone(Job<?> job) implements Event {}

    record JobRefused(Job<?> job, Message reason) implements Event {}

    /** Another thread has met a bug. */
    record Crashed(Throwable cause) implements Event {}
}
