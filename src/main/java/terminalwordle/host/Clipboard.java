package terminalwordle.host;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** The system's clipboard, through whichever of the usual programs is installed. The text goes on standard input. */
record Clipboard(Map<String, String> environment) {
    private static final int PATIENCE_SECONDS = 2;

    private static final List<List<String>> COMMANDS = List.of(
            List.of("pbcopy"),
            List.of("wl-copy"),
            List.of("xclip", "-selection", "clipboard"),
            List.of("xsel", "--clipboard", "--input"),
            List.of("clip.exe"));

    /** X11 and Wayland store no text, so each of these programs leaves a process behind that serves every paste. */
    private static final Set<String> LEAVE_A_SERVER = Set.of("wl-copy", "xclip", "xsel");

    /**
     * A server stays in the game's process group, where Ctrl-C or a closed window would end it, and Ctrl-Z would freeze
     * it. Java cannot start a group, but a signal that the shell ignores stays ignored in the program that it becomes.
     */
    @SuppressWarnings("NotAMessage")
    private static final List<String> DEAF_TO_THE_TERMINAL =
            List.of("/bin/sh", "-c", "trap '' HUP INT QUIT TSTP; exec \"$@\"", "sh");

    /** Tells whether some program took the text. Under tmux it goes to tmux too, which may pass it on over ssh. */
    boolean copy(String text) {
        boolean tmuxTookIt = copyToTmux(text);
        for (List<String> command : COMMANDS) {
            if (run(command, text)) {
                return true;
            }
        }
        return tmuxTookIt;
    }

    private boolean copyToTmux(String text) {
        if (!environment.containsKey("TMUX")) {
            return false;
        }
        if (run(List.of("tmux", "load-buffer", "-w", "-"), text)) {
            return true;
        }
        // An older tmux lacks -w, which passes the text on to the terminal's clipboard.
        return run(List.of("tmux", "load-buffer", "-"), text);
    }

    private boolean run(List<String> command, String text) {
        String name = command.get(0);
        Optional<File> program = findOnPath(name);
        if (program.isEmpty()) {
            return false;
        }
        List<String> fullCommand = new ArrayList<>();
        if (LEAVE_A_SERVER.contains(name)) {
            fullCommand.addAll(DEAF_TO_THE_TERMINAL);
        }
        fullCommand.add(program.get().getPath());
        fullCommand.addAll(command.subList(1, command.size()));
        ProcessBuilder builder = new ProcessBuilder(fullCommand)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        if (name.equals("pbcopy")) {
            // This program reads its input in the locale's encoding, and every Mac has this locale.
            builder.environment().put("LC_ALL", "en_US.UTF-8");
        }
        Charset encoding = name.equals("clip.exe") ? UTF_16LE : UTF_8;
        try {
            return succeeds(builder.start(), text.getBytes(encoding));
        } catch (IOException e) {
            return false;
        }
    }

    /** A relative folder in PATH is passed over, and so is an empty one, which Java takes for the root. */
    private Optional<File> findOnPath(String name) {
        String path = environment.getOrDefault("PATH", "");
        for (String folder : path.split(File.pathSeparator, -1)) {
            File file = new File(folder, name);
            boolean inProperFolder = file.isAbsolute() && file.getParent().length() > 1;
            if (inProperFolder && file.isFile() && file.canExecute()) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }

    private static boolean succeeds(Process process, byte[] input) throws IOException {
        try {
            try (OutputStream stream = process.getOutputStream()) {
                stream.write(input);
            }
            boolean ended = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
            return ended && process.exitValue() == 0;
        } catch (InterruptedException e) {
            throw new CancellationException();
        } finally {
            process.destroy();
        }
    }
}
