package terminalwordle.screen.loop;

import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import terminalwordle.terminal.Terminal;

/**
 * Reads the terminal on a thread of its own. It reads once each time that it is allowed to, so that no read is left
 * waiting to take a key that is meant for the shell or for line mode.
 */
final class KeyReader implements Runnable {
    private final Terminal terminal;
    private final LongSupplier clock;
    private final Consumer<Event> events;
    private final Semaphore allowedReads = new Semaphore(1);

    KeyReader(Terminal terminal, LongSupplier clock, Consumer<Event> events) {
        this.terminal = terminal;
        this.clock = clock;
        this.events = events;
    }

    void allowAnotherRead() {
        allowedReads.release();
    }

    @Override
    public void run() {
        boolean terminalIsThere = true;
        while (terminalIsThere) {
            allowedReads.acquireUninterruptibly();
            byte[] bytes = terminal.read();
            events.accept(new Event.Input(bytes, clock.getAsLong()));
            terminalIsThere = bytes.length > 0;
        }
    }
}
