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

    /**
     * Opens the kind of terminal that this system has.
     *
     * @param charset the terminal's encoding, for which Windows has no use
     * @throws IOException if there is no raw mode here, as a {@link TerminalFailure} that says why
     */
    static SystemTerminal open(Charset charset) throws IOException {
        try {
            NativeLibrary.load();
            if (onWindows()) {
                return new WindowsTerminal();
            }
            return new UnixTerminal(charset);
        } catch (RuntimeException | LinkageError e) {
            throw new TerminalFailure(TerminalSays.NO_NATIVE_LIBRARY, e);
        }
    }

    static boolean onWindows() {
        return File.separatorChar == '\\';
    }

    /** Returns the kind of terminal, as TERM would name it. Windows does not set that variable. */
    String term();

    /** Tells whether {@link #INPUT}, {@link #OUTPUT} or {@link #ERROR} is a terminal, and not a file or a pipe. */
    boolean isTerminal(int descriptor);

    /** Gives what is typed in line mode, as UTF-8. */
    InputStream lineInput();

    /** Wraps a stream that is a terminal, so that the UTF-8 written to it shows in the terminal's own encoding. */
    OutputStream lineOutput(int descriptor, OutputStream bytes);
}
