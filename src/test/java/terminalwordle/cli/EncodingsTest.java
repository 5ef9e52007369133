package terminalwordle.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.host.FakeHost;

/** How bytes become text: in a file that the player names, and in the files of their home. */
class EncodingsTest {
    private static final String REMEDIES = "save it as UTF-8 (\"CSV UTF-8\" in Excel), or give --encoding NAME";

    @TempDir
    Path home;

    private Transcript run(String commandLine) {
        return Transcript.piped(home, commandLine, "");
    }

    private Path saved(String name, String text, String encoding) throws IOException {
        return Files.write(home.resolve(name), text.getBytes(encoding));
    }

    @ParameterizedTest
    @CsvSource({
        "żółć, windows-1250, windows-1250",
        "ağaç, windows-1254, CP1254",
        "слово, windows-1251, windows-1251",
        "señor, windows-1252, latin1",
        "señor, x-MacRoman, macroman",
        "señor, x-UTF-16LE-BOM, utf-16",
        "señor, UTF-16, utf-16",
        "plain, UTF-16LE, utf-16le"
    })
    void whatIsNotUtf8IsRefusedUntilItsEncodingIsGiven(String word, String savedAs, String given) throws IOException {
        Path list = saved("list.txt", word + "\n", savedAs);
        for (String command : List.of("words ", "lesson ", "--words ", "hangman --words ", "scrabble --dictionary ")) {
            run(command + list).refuses(1, "list.txt’: it is not UTF-8 text; " + REMEDIES);
        }
        Transcript read = run("words --language custom --encoding " + given + " " + list);
        assertEquals(word + "\n", read.output());
    }

    @Test
    void oneStrayByteMisreadsNoLetter() throws IOException {
        Path list = saved("list.txt", "\uFEFFnaïve\n", "UTF-8");
        assertEquals("naive\n", run("words " + list).output());
        Files.write(list, new byte[] {(byte) 0xA0}, StandardOpenOption.APPEND);
        run("words " + list).refuses(1, REMEDIES);
    }

    @Test
    void aGivenEncodingIsAsStrict() throws IOException {
        Path list = saved("list.txt", "señor", "windows-1252");
        run("words --encoding ascii " + list).refuses(1, "it is not US-ASCII text");
        run("words --encoding klingon " + list).refuses(2, "unknown encoding ‘klingon’");
        run("words --encoding a/b " + list).refuses(2, "unknown encoding ‘a/b’");
        run("--encoding utf-16").refuses(2, "--encoding needs a file");
    }

    @ParameterizedTest
    @CsvSource({"log -, 2026-01-01 crane, Logged 1 game", "solve -, crane=gggg., crank"})
    void standardInputIsReadLikeAFile(String command, String input, String result) {
        List<String> words = Text.split(command, ' ');
        Transcript.of(FakeHost.at(home).withInput(input.getBytes(UTF_16)), words)
                .refuses(1, REMEDIES);
        List<String> withEncoding = Lists.plus(words, "--encoding=utf-16");
        Transcript.of(FakeHost.at(home).withInput(input.getBytes(UTF_16)), withEncoding)
                .says(result);
    }

    @Test
    void anImportIsReadLikeAnyOtherFile() throws IOException {
        Path figures = saved("figures.json", "{\"guesses\": {\"3\": 7}}", "x-UTF-16LE-BOM");
        run("import " + figures).refuses(1, REMEDIES);
        run("import --encoding utf-16 " + figures).says("7 ");
    }

    @Test
    void aLineOfTheHomeThatIsNotUtf8IsNamedAndCostsOnlyItself() throws IOException {
        String settings = "theme = dark # señor\nmouse = sí\nkeyboard = azerty\n";
        saved("settings.txt", settings, "windows-1252");
        Path words = saved("words.txt", "zzzzé\n", "UTF-8");
        Files.write(words, "qqqqé\n".getBytes("windows-1252"), StandardOpenOption.APPEND);
        Transcript.typed(home, "1898", "zzzze\nqqqqe\n:set\n:set mouse on\n")
                .says(
                        "line 1: only its comment, which is not saved as UTF-8; line 2: it is not saved as UTF-8",
                        "words.txt’: line 2.")
                .says("Attempt 2/6", "Not in word list", "theme = dark", "keyboard = azerty");
        assertEquals(settings + "mouse = on\n", Files.readString(home.resolve("settings.txt"), ISO_8859_1));
    }

    @Test
    void aRecordWithSuchALineCanBeImported(@TempDir Path other) throws IOException {
        run("log --language es señor").says("Logged");
        Path record = home.resolve("record.txt");
        Files.write(record, "señor\n".getBytes(ISO_8859_1), StandardOpenOption.APPEND);
        assertTrue(run("history").says("señor").errors().contains("record.txt’: line 3."));
        Transcript.piped(other, "import " + record, "").says("Added 1 game.", "Skipped 1 line");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM"})
    void aHomeInUtf16IsConvertedOnce(String encoding) throws IOException {
        Map<String, String> texts = new HashMap<>(Map.of("words.txt", "zzzzé\nслово"));
        for (String name : List.of("record.txt", "settings.txt", "wordle.txt")) {
            texts.put(name, Files.readString(Path.of("src/test/resources/format-1", name)));
        }
        for (Map.Entry<String, String> file : texts.entrySet()) {
            saved(file.getKey(), file.getValue(), encoding);
        }
        Transcript.typed(home, "", ":set\n:history\n").says("Guess 1: crane", "keyboard = azerty", "elbow");
        for (Map.Entry<String, String> file : texts.entrySet()) {
            assertEquals(file.getValue(), Files.readString(home.resolve(file.getKey())));
        }
    }

    @Test
    void gamesThatWereAppendedInUtf8ToARecordInUtf16AreKept() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/format-1-with-logged-games/record.txt"));
        Path record = saved("record.txt", String.join("\n", Lists.withoutLast(lines)) + "\n", "x-UTF-16LE-BOM");
        Files.writeString(record, Lists.last(lines) + "\n", StandardOpenOption.APPEND);
        run("history").says("señor", "mound");
        assertEquals(lines, Files.readAllLines(record));
    }
}
