package terminalwordle.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Whole processes on pipes, and what Linux says about them. */
final class Processes {
    record Outcome(double millis, double peakMegabytes, String output) {}

    private Processes() {}

    /** Watching the memory takes a little processor time, so it is optional. */
    static Outcome run(Path home, List<String> command, String input, boolean weigh)
            throws IOException, InterruptedException {
        return run(home, command, input, weigh, 0);
    }

    static Outcome run(Path home, List<String> command, String input, boolean weigh, int status)
            throws IOException, InterruptedException {
        Path in = Files.writeString(home.resolve("input"), input);
        Path out = home.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectErrorStream(true);
        builder.environment().put("WORDLE_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        long peak = 0;
        while (weigh && !process.waitFor(5, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, figure(process, "status", "VmHWM:"));
        }
        if (process.waitFor() != status) {
            throw new IllegalStateException(command + " failed: " + Files.readString(out));
        }
        return new Outcome((System.nanoTime() - start) / 1e6, peak / 1024.0, Files.readString(out));
    }

    /** A number from a file under /proc, or 0 if the process has just ended. */
    static long figure(Process process, String file, String key) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), file)).stream()
                    .filter(line -> line.startsWith(key))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .findFirst()
                    .orElse(0);
        } catch (IOException ended) {
            return 0;
        }
    }
}
