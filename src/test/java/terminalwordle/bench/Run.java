package terminalwordle.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jline.terminal.Attributes;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import terminalwordle.terminal.Emulator;
import terminalwordle.terminal.Size;

/** One process in a real pseudo-terminal of 80 by 24. Times are in milliseconds. */
final class Run implements AutoCloseable {
    private record Chunk(byte[] bytes, long at) {}

    private final JniNativePty pty;
    private final OutputStream keys;
    private final BlockingQueue<Chunk> chunks = new LinkedBlockingQueue<>();
    private final Emulator emulator = new Emulator(new Size(80, 24));
    private final Process process;
    private long since;
    private long bytesRead;

    Run(Path home, List<String> command) throws IOException {
        pty = (JniNativePty) new JniTerminalProvider().open(new Attributes(), new org.jline.terminal.Size(80, 24));
        keys = pty.getMasterOutput();
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
        File device = new File(pty.getName());
        ProcessBuilder builder = new ProcessBuilder(command).redirectInput(device).redirectOutput(device).redirectErrorStream(true);
        builder.environment().putAll(Map.of("TERM", "xterm-256color", "WORDLE_HOME", home.toString()));
        since = System.nanoTime();
        process = builder.start();
    }

    private void read() {
        byte[] buffer = new byte[1 << 16];
        try {
            InputStream output = pty.getMasterInput();
            for (int size = output.read(buffer); size > 0; size = output.read(buffer)) {
                chunks.add(new Chunk(Arrays.copyOf(buffer, size), System.nanoTime()));
            }
        } catch (IOException closed) {
            chunks.clear();
        }
    }

    /** The time from the launch, or from the last keys, until the screen matches. */
    double await(String regex) throws InterruptedException {
        Pattern wanted = Pattern.compile(regex);
        while (true) {
            Chunk chunk = chunks.poll(60, TimeUnit.SECONDS);
            if (chunk == null) {
                throw new IllegalStateException("never saw " + regex + " on\n" + emulator.text());
            }
            bytesRead += chunk.bytes().length;
            emulator.receive(new String(chunk.bytes(), UTF_8));
            if (wanted.matcher(emulator.text()).find()) {
                return (chunk.at() - since) / 1e6;
            }
        }
    }

    /** Types, and returns the time until the screen matches. */
    double type(String text, String regex) throws IOException, InterruptedException {
        since = System.nanoTime();
        keys.write(text.getBytes(UTF_8));
        return await(regex);
    }

    /** The bytes that the process has sent, those not yet looked at included. */
    long bytesSent() {
        return bytesRead + chunks.stream().mapToLong(chunk -> chunk.bytes().length).sum();
    }

    long writeCalls() throws IOException {
        return Processes.figure(process, "io", "syscw:");
    }

    double peakMegabytes() throws IOException {
        return Processes.figure(process, "status", "VmHWM:") / 1024.0;
    }

    double cpuMillis() {
        return process.info().totalCpuDuration().orElseThrow().toMillis();
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        pty.getSlaveOutput().close();
        keys.close();
    }
}
