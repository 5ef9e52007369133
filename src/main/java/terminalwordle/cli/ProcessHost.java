package terminalwordle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import terminalwordle.command.Device;
import terminalwordle.command.Host;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Recoding;
import terminalwordle.terminal.SystemTerminal;

/** The real host. It uses no lambda, because the first one takes Java several milliseconds to link. */
final class ProcessHost implements Host, Callable<Device> {
    private final String inputHint = System.getProperty("wordle.input", "unknown");
    private final String outputHint = System.getProperty("wordle.output", "unknown");
    private final Charset charset = terminalCharset();
    private final FutureTask<Device> probe = new FutureTask<>(this);

    /** The launcher may have changed the locale, and then passes on the player's. */
    private static Charset terminalCharset() {
        String locale = System.getProperty("wordle.locale", "");
        for (String variable : List.of("LC_ALL", "LC_CTYPE", "LANG")) {
            locale = locale.isEmpty() ? System.getenv().getOrDefault(variable, "") : locale;
        }
        return SystemTerminal.onWindows() ? UTF_8 : Recoding.ofLocale(locale, System.getProperty("native.encoding"));
    }

    @Override
    public Map<String, String> environment() {
        if (!SystemTerminal.onWindows()) {
            return System.getenv();
        }
        // Windows spells PATH as Path.
        Map<String, String> environment = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        environment.putAll(System.getenv());
        environment.put("TERM", Capabilities.termOnWindows(System.getenv()));
        return environment;
    }

    @Override
    public Settings defaults() {
        return charset.equals(UTF_8) || !outputIsTerminal()
                ? Settings.DEFAULTS
                : Settings.DEFAULTS.with(Setting.ASCII, "on");
    }

    /** The terminal behind a stream, if it cannot take UTF-8 as it is. */
    private Optional<SystemTerminal> needingRecoding(int descriptor) {
        return (SystemTerminal.onWindows() || !charset.equals(UTF_8))
                        && device().terminal().orElse(null) instanceof SystemTerminal terminal
                        && terminal.isTerminal(descriptor)
                ? Optional.of(terminal)
                : Optional.empty();
    }

    private OutputStream output(int descriptor, FileDescriptor file) {
        Optional<SystemTerminal> terminal = needingRecoding(descriptor);
        return terminal.isPresent()
                ? terminal.get().lineOutput(descriptor, new FileOutputStream(file))
                : new FileOutputStream(file);
    }

    @Override
    public InputStream input() {
        Optional<SystemTerminal> terminal = needingRecoding(SystemTerminal.INPUT);
        return terminal.isPresent() ? terminal.get().lineInput() : new FileInputStream(FileDescriptor.in);
    }

    @Override
    public OutputStream output() {
        return output(SystemTerminal.OUTPUT, FileDescriptor.out);
    }

    @Override
    public OutputStream errors() {
        return output(SystemTerminal.ERROR, FileDescriptor.err);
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
        return Device.probe(charset);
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
