package terminalwordle.terminal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;

/** The process's own terminal. */
public interface SystemTerminal extends Terminal {
    int INPUT = 0;
    int OUTPUT = 1;
    int ERROR = 2;

    /** The exception's message says why there is no raw mode here. Windows has no use for the charset. */
    static SystemTerminal open(Charset charset) throws IOException {
        try {
            NativeLibrary.load();
            return onWindows() ? new WindowsTerminal() : new UnixTerminal(charset);
        } catch (RuntimeException | LinkageError e) {
            throw new IOException("JLine's native library did not load (is the temporary folder usable?)", e);
        }
    }

    static boolean onWindows() {
        return File.separatorChar == '\\';
    }

    boolean isTerminal(int descriptor);

    /** What is typed in line mode, as UTF-8. */
    InputStream lineInput();

    /** Shows UTF-8 on a stream that is a terminal. */
    OutputStream lineOutput(int descriptor, OutputStream bytes);
}
