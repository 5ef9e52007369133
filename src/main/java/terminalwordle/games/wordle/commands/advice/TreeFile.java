package terminalwordle.games.wordle.commands.advice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import terminalwordle.games.wordle.solver.exact.Strategy;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;
import terminalwordle.store.disk.TextFiles;

/** The file to which a strategy is written, with the guesses for one answer on each line. */
record TreeFile(File file) {
    /** Checks the file before a long search and not after it, and leaves an existing file as it is. */
    void requireWritable() {
        boolean existed = file.exists();
        // Opening a named pipe or a device only to close it again would end its reader's input.
        if (existed && !file.isFile() && !file.isDirectory()) {
            return;
        }
        try {
            boolean append = true;
            new FileOutputStream(file, append).close();
            if (!existed) {
                Files.delete(file.toPath());
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    void write(Strategy strategy) {
        StringBuilder lines = new StringBuilder();
        for (List<String> guesses : strategy.games()) {
            lines.append(String.join(",", guesses) + "\n");
        }
        try (OutputStream stream = new FileOutputStream(file)) {
            stream.write(lines.toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private Problem cannotWrite(IOException failure) {
        return Problem.failure(AdviceSays.CANNOT_WRITE.with(As.quoted(file.getPath()), TextFiles.cause(failure)));
    }
}
