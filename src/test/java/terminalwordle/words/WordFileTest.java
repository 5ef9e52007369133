package terminalwordle.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.base.Letters;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.store.TextFiles;

class WordFileTest {
    @TempDir
    Path folder;

    private WordFile file(byte[] bytes) throws IOException {
        return TextFiles.wordFile(Files.write(folder.resolve("list.txt"), bytes).toString());
    }

    private WordFile file(String text) throws IOException {
        return file(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class\ncafes\nzebra\n",
                "class\r\ncafes\r\nzebra",
                "class\rcafes\rzebra\r\u001a",
                "\uFEFFCLASS\n\n  Cafés\u00a0\n\tzebra\nclass\n",
                "# title\n\"class\", ‘cafes’; 'zebra' # note",
                "class cafe\u0301s\tzebra,,,\n,,,\n"
            })
    void everyFormGivesTheSameWords(String text) throws IOException {
        assertEquals(0, file(text).words(WordFile.ANY_LENGTH).unusable());
        assertEquals(
                List.of("class", "cafes", "zebra"),
                file(text).words(WordFile.ANY_LENGTH).words());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void everyEncodingGivesTheSameWords(String charset) throws IOException {
        assertEquals(
                List.of("cafe", "oeuf"),
                file("“café”\nœuf\n".repeat(1000).getBytes(charset))
                        .words(WordFile.ANY_LENGTH)
                        .words());
    }

    @Test
    void saysWhatWasSkipped() throws IOException {
        assertEquals(
                "Read 1 word; skipped 1 of other lengths and 2 with other characters.",
                file("cat\nclass\ncan't\n1.").words(new Range(5, 5)).summary());
    }

    @Test
    void phrasesAreLinesUnlessThereIsOnlyOne() throws IOException {
        assertEquals(
                List.of("Well, well!", "rock 'n' roll", "goin'"),
                file("\"Well, well!\",,\nrock 'n' roll\ngoin'\n")
                        .phrases(text -> text)
                        .words());
        assertEquals(
                List.of("ice cream", "hot dog", "pie"),
                file("ice cream, hot dog;pie\n").phrases(text -> text).words());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no /dev/zero, and its own words for a missing file")
    void unusableFilesAreNamedWithTheCause() throws IOException {
        Path huge = Files.write(
                folder.resolve("huge"), "a\n".repeat((64 << 20) / 2 + 1).getBytes(UTF_8));
        Map<Path, String> causes = Map.of(
                folder,
                "folder",
                folder.resolve("none"),
                "no such file",
                Path.of("/dev/zero"),
                "binary",
                huge,
                "64 MiB");
        causes.forEach((path, cause) -> {
            String line = assertThrows(Problem.class, () -> TextFiles.wordFile(path.toString()))
                    .line();
            assertTrue(line.contains(path.toString()) && Letters.lower(line).contains(Letters.lower(cause)), line);
        });
        WordFile.Reading empty = file("# nothing\n").words(WordFile.ANY_LENGTH);
        assertThrows(Problem.class, () -> empty.requiring("word"));
    }
}
