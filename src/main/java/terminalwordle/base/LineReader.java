package terminalwordle.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Reads lines of UTF-8 in bounded memory: past the limit, the rest of a line is dropped as it arrives. */
public final class LineReader {
    private final InputStream input;
    private final int limit;
    private final byte[] buffer = new byte[8192];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int position;
    private int filled;
    private boolean afterCarriageReturn;

    public LineReader(InputStream input, int limit) {
        this.input = input;
        this.limit = limit;
    }

    /** The next line without its LF, CR LF or CR, or nothing at the end of the input. */
    public Optional<String> next() throws IOException {
        line.reset();
        while (position < filled || fill()) {
            if (afterCarriageReturn && buffer[position] == '\n') {
                position++;
            }
            afterCarriageReturn = false;
            int from = position;
            while (position < filled && buffer[position] != '\n' && buffer[position] != '\r') {
                position++;
            }
            line.write(buffer, from, Math.min(position - from, limit - line.size()));
            if (position < filled) {
                afterCarriageReturn = buffer[position++] == '\r';
                return Optional.of(line.toString(UTF_8));
            }
        }
        return line.size() == 0 ? Optional.empty() : Optional.of(line.toString(UTF_8));
    }

    private boolean fill() throws IOException {
        position = 0;
        filled = Math.max(0, input.read(buffer));
        return filled > 0;
    }
}
