package terminalwordle.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.ZonedDateTime;
import java.util.Map;
import terminalwordle.base.Text;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;

/** What the program runs in: the process's own streams, clock and terminal, or those of a test or a training run. */
public interface Host {

    Map<String, String> environment();

    /** What suits the terminal, unless the player has chosen otherwise. */
    default Settings defaults() {
        return Settings.DEFAULTS;
    }

    /** An option beats a saved setting, which beats the default. */
    default Settings inForce(Settings saved, Arguments arguments) {
        return defaults().overriddenBy(saved).overriddenBy(arguments.settings());
    }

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
        new PrintStream(errors(), true, UTF_8)
                .print((ascii || defaults().get(Setting.ASCII) ? Text.ascii(line) : line) + "\n");
    }
}
