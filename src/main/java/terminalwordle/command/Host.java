package terminalwordle.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.ZonedDateTime;
import java.util.Map;
import terminalwordle.base.Text;

/** What the program runs in: the process's own streams, clock and terminal, or those of a test or a training run. */
public interface Host {

    Map<String, String> environment();

    InputStream input();

    OutputStream output();

    OutputStream errors();

    ZonedDateTime now();

    /** Quick where the launcher has found out already. */
    boolean inputIsTerminal();

    default boolean outputIsTerminal() {
        return device().outputIsTerminal();
    }

    /** Starts finding out about the streams, which takes loading JLine, on another core. */
    default void prepareDevice() {}

    Device device();

    /** Writes one line on standard error. */
    default void tell(String line, boolean ascii) {
        // A PrintStream swallows failures, and there is nowhere left to report one.
        new PrintStream(errors(), true, UTF_8).print((ascii ? Text.ascii(line) : line) + "\n");
    }
}
