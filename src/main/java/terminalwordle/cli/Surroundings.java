package terminalwordle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.function.Supplier;
import terminalwordle.words.Text;

/** What the process was given. Tests give their own. */
record Surroundings(Map<String, String> environment, InputStream input, OutputStream output, OutputStream errors, Supplier<ZonedDateTime> clock, Supplier<Device> device) {

    static Surroundings ofProcess() {
        return new Surroundings(
                System.getenv(),
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                () -> ZonedDateTime.now(ZoneId.systemDefault()),
                Device::probe);
    }

    /** Writes one line on standard error. */
    void tell(String line, boolean ascii) {
        // A PrintStream swallows failures, and there is nowhere left to report one.
        new PrintStream(errors, true, UTF_8).print((ascii ? Text.ascii(line) : line) + "\n");
    }
}
