package terminalwordle.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Problem;
import terminalwordle.store.disk.RawBytes;
import terminalwordle.store.disk.SafeFiles;
import terminalwordle.store.disk.TextFiles;
import terminalwordle.store.format.Header;
import terminalwordle.store.format.Merge;
import terminalwordle.store.format.RecordText;
import terminalwordle.store.format.Referee;

/** Writes an export, and never at the cost of a game or of somebody else's file. */
public final class ExportFile {
    private ExportFile() {}

    /** A device, such as standard output, is just written to. */
    public static void write(RecordText export, String name, Referee referee) {
        File file = new File(name);
        boolean isDevice = file.exists() && !file.isFile() && !file.isDirectory();
        try {
            if (isDevice) {
                Files.writeString(file.toPath(), export.text());
                return;
            }
            boolean missingOrEmpty = file.length() == 0 && !file.isDirectory();
            if (!missingOrEmpty) {
                requireNothingLost(earlierExport(file), export, referee);
            }
            SafeFiles.replace(file, export.text());
        } catch (IOException e) {
            throw Problem.failure(Raw.of("cannot write " + Text.quoted(name) + ": " + Raw.text(TextFiles.cause(e))));
        }
    }

    private static RecordText earlierExport(File file) throws IOException {
        String text = RawBytes.decode(TextFiles.bytesOf(file, RecordText.SIZE_LIMIT));
        Header.refuseNewer(Text.before(text, '\n'));
        RecordText earlier = RecordText.parse(text);
        if (!RecordText.startsAsOne(text) || !earlier.isExport()) {
            throw new IOException("it exists, and is no earlier export");
        }
        return earlier;
    }

    private static void requireNothingLost(RecordText earlier, RecordText export, Referee referee) throws IOException {
        if (Merge.of(export.gamesAlone(), earlier.gamesAlone(), referee).changesAnything()) {
            throw new IOException(
                    "it holds games that your record lacks; give it to wordle import first, or choose another name");
        }
        if (earlier.damaged() > 0) {
            throw new IOException("it has damaged lines, which may be games; choose another name");
        }
    }
}
