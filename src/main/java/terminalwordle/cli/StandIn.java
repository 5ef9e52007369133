package terminalwordle.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.function.Supplier;

/** Made-up surroundings, for rehearsals and tests. */
record StandIn(
        Map<String, String> environment,
        InputStream input,
        OutputStream output,
        OutputStream errors,
        Supplier<ZonedDateTime> clock,
        Device device)
        implements Surroundings {

    @Override
    public ZonedDateTime now() {
        return clock.get();
    }

    @Override
    public boolean inputIsTerminal() {
        return device.inputIsTerminal();
    }
}
