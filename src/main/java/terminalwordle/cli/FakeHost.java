package terminalwordle.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.function.Supplier;
import terminalwordle.command.Device;
import terminalwordle.command.Host;

/** A made-up host, for training runs and tests. */
record FakeHost(
        Map<String, String> environment,
        InputStream input,
        OutputStream output,
        OutputStream errors,
        Supplier<ZonedDateTime> clock,
        Device device)
        implements Host {

    @Override
    public ZonedDateTime now() {
        return clock.get();
    }

    @Override
    public boolean inputIsTerminal() {
        return device.inputIsTerminal();
    }
}
