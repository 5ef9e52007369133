package terminalwordle.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import terminalwordle.command.Device;
import terminalwordle.command.Host;

/** The real host. It uses no lambda, because the first one takes Java several milliseconds to link. */
final class ProcessHost implements Host, Callable<Device> {
    private final String inputHint = System.getProperty("wordle.input", "unknown");
    private final String outputHint = System.getProperty("wordle.output", "unknown");
    private final FutureTask<Device> probe = new FutureTask<>(this);

    @Override
    public Map<String, String> environment() {
        return System.getenv();
    }

    @Override
    public InputStream input() {
        return new FileInputStream(FileDescriptor.in);
    }

    @Override
    public OutputStream output() {
        return new FileOutputStream(FileDescriptor.out);
    }

    @Override
    public OutputStream errors() {
        return new FileOutputStream(FileDescriptor.err);
    }

    @Override
    public ZonedDateTime now() {
        return ZonedDateTime.now(ZoneId.systemDefault());
    }

    @Override
    public boolean inputIsTerminal() {
        return inputHint.equals("unknown") ? device().inputIsTerminal() : inputHint.equals("terminal");
    }

    @Override
    public boolean outputIsTerminal() {
        return outputHint.equals("unknown") ? device().outputIsTerminal() : outputHint.equals("terminal");
    }

    @Override
    public void prepareDevice() {
        if (inputHint.equals("terminal")) {
            new Thread(probe).start();
        }
    }

    @Override
    public Device call() {
        return Device.probe();
    }

    @Override
    public Device device() {
        // This does nothing if the probe has been started already.
        probe.run();
        try {
            return probe.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }
}
