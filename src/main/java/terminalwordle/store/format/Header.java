package terminalwordle.store.format;

import java.io.IOException;
import terminalwordle.base.Text;
import terminalwordle.parsing.Range;
import terminalwordle.store.disk.UnusableFile;

/** The first line of a file of entries, which names the version of its format. */
public final class Header {
    static final String PREFIX = "terminal-wordle ";
    public static final String CURRENT = PREFIX + "1";

    private Header() {}

    public static boolean isCurrent(String line) {
        return Text.strip(line).equals(CURRENT);
    }

    /** The current version is the first, so a header with any other number is a newer one. */
    public static boolean isNewer(String line) {
        String header = Text.strip(line);
        if (!header.startsWith(PREFIX) || isCurrent(header)) {
            return false;
        }
        String version = header.substring(PREFIX.length());
        return Range.isDigits(version);
    }

    /** Refuses a file that starts with this line, if a newer version of the program wrote it. */
    public static void refuseNewer(String line) throws IOException {
        if (isNewer(line)) {
            throw new UnusableFile(FormatSays.NEWER_VERSION);
        }
    }
}
