package terminalwordle.screen;

import terminalwordle.engine.Job;
import terminalwordle.engine.JobResult;
import terminalwordle.terminal.Size;
import terminalwordle.terminal.Terminal;

/** What other threads put on the controller's queue. */
sealed interface Event {
    @SuppressWarnings("ArrayRecordComponent") // Handed over once, and never compared.
    record Input(byte[] bytes, long at) implements Event {}

    record Signalled(Terminal.Signal signal) implements Event {}

    record Measured(Size size) implements Event {}

    record Finished(Job job, JobResult result) implements Event {}

    record Crashed(Throwable cause) implements Event {}
}
