package terminalwordle.command;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import terminalwordle.terminal.SystemTerminal;
import terminalwordle.terminal.Terminal;

/**
 * What the standard streams are connected to.
 *
 * @param terminal absent where raw mode cannot be had, and then {@code trouble} says why
 */
public record Device(
        Optional<Terminal> terminal,
        String trouble,
        boolean inputIsTerminal,
        boolean outputIsTerminal,
        boolean errorsAreTerminal) {
    public static final Device PIPES = new Device(Optional.empty(), "", false, false, false);

    public static Device probe(Charset charset) {
        try {
            SystemTerminal terminal = SystemTerminal.open(charset);
            return new Device(
                    Optional.of(terminal),
                    "",
                    terminal.isTerminal(SystemTerminal.INPUT),
                    terminal.isTerminal(SystemTerminal.OUTPUT),
                    terminal.isTerminal(SystemTerminal.ERROR));
        } catch (IOException e) {
            boolean interactive = hasConsole();
            return new Device(Optional.empty(), String.valueOf(e.getMessage()), interactive, interactive, false);
        }
    }

    /** Java's own view: whether input and output are both terminals. Java 22 to 24 claim so always, and are not asked. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        int java = Runtime.version().feature();
        return (java < 22 || java > 24) && System.console() != null;
    }
}
