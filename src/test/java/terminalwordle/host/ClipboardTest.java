package terminalwordle.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class ClipboardTest {
    /** A shell would run part of this text, so it arrives whole only if no shell reads it. */
    private static final String TEXT = "$(touch ran) 🟩\n";

    @TempDir
    Path folder;

    private void install(String name, String script) throws IOException {
        Path program = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script);
        assertTrue(program.toFile().setExecutable(true));
    }

    @ParameterizedTest
    @CsvSource({"pbcopy,UTF-8", "wl-copy,UTF-8", "xclip,UTF-8", "xsel,UTF-8", "clip.exe,UTF-16LE"})
    void eachProgramGetsTheTextOnItsInput(String name, String encoding) throws IOException {
        install("pbcopy", "exit 1");
        install(name, "cat >\"$0.got\"");
        assertTrue(new Clipboard(Map.of("PATH", folder.toString())).copy(TEXT));
        assertEquals(TEXT, Files.readString(folder.resolve(name + ".got"), Charset.forName(encoding)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wl-copy", "xclip", "xsel"})
    void theServerThatAProgramLeavesOutlivesTheTerminalsSignals(String name) throws IOException {
        String server = "for signal in HUP INT QUIT TSTP; do kill -s $signal $$; done";
        install(name, "cat >/dev/null; /bin/sh -c '" + server + "'");
        assertTrue(new Clipboard(Map.of("PATH", folder.toString())).copy(TEXT));
    }

    @Test
    void aFoldersNameIsNotReadAsCode() throws IOException {
        String odd = "it's $(exit 1); a folder";
        Files.createDirectory(folder.resolve(odd));
        install(odd + "/xclip", "cat >/dev/null; [ \"$*\" = '-selection clipboard' ]");
        assertTrue(new Clipboard(Map.of("PATH", folder.resolve(odd).toString())).copy(TEXT));
    }

    @Test
    void withNoProgramThatWorksItSaysSo() throws IOException {
        install("xclip", "exit 1");
        install("tmux", "cat >/dev/null");
        assertFalse(new Clipboard(Map.of("PATH", folder.toString())).copy(TEXT));
        assertTrue(new Clipboard(Map.of("PATH", folder.toString(), "TMUX", "x")).copy(TEXT));
    }
}
