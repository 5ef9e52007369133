package terminalwordle.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The system's clipboard, through whichever of the usual programs is installed. The text goes on standard input. */
public record Clipboard(Map<String, String> environment) {
    private static final int PATIENCE_SECONDS = 2;

    private static List<List<String>> programs() {
        return List.of(
                List.of("pbcopy"),
                List.of("wl-copy"),
                List.of("xclip", "-selection", "clipboard"),
                List.of("clip.exe"));
    }

    /** Whether some program took it. Under tmux it goes to tmux too, which may pass it on over ssh. */
    public boolean copy(String text) {
        boolean tmux = environment.containsKey("TMUX")
                && (run(List.of("tmux", "load-buffer", "-w", "-"), text)
                        || run(List.of("tmux", "load-buffer", "-"), text));
        return programs().stream().anyMatch(program -> run(program, text)) || tmux;
    }

    private boolean run(List<String> command, String text) {
        String name = command.get(0);
        Optional<File> program = Stream.of(environment.getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, name))
                .filter(file ->
                        file.isAbsolute() && file.getParent().length() > 1 && file.isFile() && file.canExecute())
                .findFirst();
        if (program.isEmpty()) {
            return false;
        }
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.command().set(0, program.get().getPath());
        if (name.equals("pbcopy")) {
            // It reads by the locale, and every Mac has this one.
            builder.environment().put("LC_ALL", "en_US.UTF-8");
        }
        try {
            return succeeds(
                    builder.start(), text.getBytes(name.equals("clip.exe") ? StandardCharsets.UTF_16LE : UTF_8));
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean succeeds(Process process, byte[] input) throws IOException {
        try {
            try (OutputStream stream = process.getOutputStream()) {
                stream.write(input);
            }
            return process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0;
        } catch (InterruptedException e) {
            throw new CancellationException();
        } finally {
            process.destroy();
        }
    }
}
