package terminalwordle.store.disk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.messages.English;

class TextFilesTest {
    @TempDir
    Path folder;

    @Test
    void aCauseOfOurOwnIsAPhrase() {
        IOException failure = assertThrows(IOException.class, () -> TextFiles.open(folder.toFile()));
        assertEquals(DiskSays.IS_A_FOLDER, TextFiles.cause(failure));
    }

    @Test
    void aCommonCauseOfTheSystemIsAPhraseWhicheverWayJavaReportsIt() {
        assertEquals(DiskSays.NO_SUCH_FILE, TextFiles.cause(new NoSuchFileException("a.txt")));
        assertEquals(
                DiskSays.NO_SUCH_FILE,
                TextFiles.cause(new FileNotFoundException("a (1).txt (No such file or directory)")));
        assertEquals(
                DiskSays.READ_ONLY,
                TextFiles.cause(new FileSystemException("a.txt", "b.txt", "Read-only file system")));
        assertEquals(DiskSays.DISK_FULL, TextFiles.cause(new IOException("No space left on device")));
    }

    @Test
    void anyOtherCauseKeepsTheSystemsWords() {
        assertEquals("stale handle [7]", English.spoken(TextFiles.cause(new IOException("Stale handle [7]"))));
        assertEquals("", English.of(TextFiles.cause(new IOException(""))));
    }
}
