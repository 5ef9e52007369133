package terminalwordle.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.base.Letters;
import terminalwordle.messages.English;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;
import terminalwordle.store.disk.TextFiles;

class WordFileTest {
    @TempDir
    Path folder;

    private WordFile file(byte[] bytes) throws IOException {
        return TextFiles.wordFile(Files.write(folder.resolve("list.txt"), bytes).toString(), UTF_8);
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
        WordFile.Reading reading = file(text).words(WordFile.ANY_LENGTH);
        assertEquals(0, reading.unusable());
        assertEquals(List.of("class", "cafes", "zebra"), reading.words());
    }

    @Test
    void saysWhatWasSkipped() throws IOException {
        WordFile.Reading reading = file("cat\nclass\ncan't\n1.").words(new Range(5, 5));
        assertEquals(
                "Read 1 word; skipped 1 of other lengths and 2 with other characters.", English.of(reading.summary()));
    }

    @Test
    void phrasesAreLinesUnlessThereIsOnlyOne() throws IOException {
        assertEquals(
                List.of("Well, well!", "rock 'n' roll", "goin'"),
                phrasesIn("\"Well, well!\",,\nrock 'n' roll\ngoin'\n"));
        assertEquals(List.of("ice cream", "hot dog", "pie"), phrasesIn("ice cream, hot dog;pie\n"));
    }

    private List<String> phrasesIn(String text) throws IOException {
        return file(text).phrases(phrase -> phrase).words();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no /dev/zero, and its own words for a missing file")
    void unusableFilesAreNamedWithTheCause() throws IOException {
        int limit = 64 * 1024 * 1024;
        Path huge = Files.writeString(folder.resolve("huge"), "a\n".repeat(limit / 2 + 1));
        assertRefused(folder, "folder");
        assertRefused(folder.resolve("none"), "no such file");
        assertRefused(Path.of("/dev/zero"), "64 MiB");
        assertRefused(huge, "64 MiB");
        WordFile.Reading empty = file("# nothing\n").words(WordFile.ANY_LENGTH);
        assertThrows(Problem.class, empty::requiringAWord);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''       | ''
        cat      | ; skipped 1 of other lengths
        a1b      | ; skipped 1 like ‘a1b’
        cat,a1b  | ; skipped 1 of other lengths and 1 like ‘a1b’
        """)
    void aRefusalTellsWhatWasSkipped(String text, String skipped) {
        WordFile.Reading reading = new WordFile("list", text).words(new Range(5, 5));
        Problem refusal = assertThrows(Problem.class, () -> reading.requiringAWordOf(5));
        assertEquals("‘list’ has no 5-letter word in it" + skipped, English.of(refusal.line()));
    }

    private static void assertRefused(Path path, String cause) {
        Problem refusal = assertThrows(Problem.class, () -> TextFiles.wordFile(path.toString(), UTF_8));
        String line = English.of(refusal.line());
        assertTrue(line.contains(path.toString()), line);
        assertTrue(Letters.lower(line).contains(Letters.lower(cause)), line);
    }
}
