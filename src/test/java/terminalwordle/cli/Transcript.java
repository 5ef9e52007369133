package terminalwordle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.command.Device;

/** One run of the program inside the test's own process, on a fixed date. */
public record Transcript(int status, String output, String errors) {
    private static final Device KEYBOARD = new Device(Optional.empty(), "", true, false, false);

    /** With piped input. The words of the command line are separated by single spaces. */
    public static Transcript piped(Path home, String commandLine, String input) {
        return of(home, Text.split(commandLine, ' '), input.getBytes(UTF_8), Device.PIPES);
    }

    /** With input and output on a terminal that has no full screen. */
    public static Transcript onTerminal(Path home, String commandLine, String input) {
        return of(
                home,
                Text.split(commandLine, ' '),
                input.getBytes(UTF_8),
                new Device(Optional.empty(), "", true, true, false));
    }

    /** In line mode, with a player at the keyboard. */
    public static Transcript typed(Path home, String commandLine, String input) {
        return of(home, Text.split(commandLine, ' '), input.getBytes(UTF_8), KEYBOARD);
    }

    static Transcript of(Path home, List<String> words, byte[] input, Device device) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = Main.run(
                words,
                new FakeHost(
                        Map.of("WORDLE_HOME", home.toString()),
                        new ByteArrayInputStream(input),
                        output,
                        errors,
                        () -> ZonedDateTime.parse("2026-12-25T18:30Z"),
                        device));
        return new Transcript(status, output.toString(UTF_8), errors.toString(UTF_8));
    }

    /** Checks that it ended well and said these things, in this order. */
    public Transcript says(String... texts) {
        assertEquals(0, status, errors);
        int from = 0;
        for (String text : texts) {
            int at = output.indexOf(text, from);
            assertTrue(at >= 0, () -> "no " + text + " in its place in\n" + output);
            from = at + text.length();
        }
        return this;
    }

    public void refuses(int expected, String cause) {
        assertEquals(List.of(expected, ""), List.of(status, output), errors);
        assertTrue(errors.matches("(Read .*\n)*wordle: \\P{Cc}*\n") && errors.contains(cause), errors);
    }

    /** The name of a new file with some text in it. */
    public static String file(Path home, String text) throws IOException {
        return Files.writeString(Files.createTempFile(home, "list", ".txt"), text)
                .toString();
    }
}
