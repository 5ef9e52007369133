package terminalwordle.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.command.Command;
import terminalwordle.command.Option;

class UsageTest {
    @TempDir
    Path home;

    @Test
    void theHelpTheManPageAndTheManualNameEveryOption() throws IOException {
        String manual = Files.readString(Path.of("src/docs/options.md"));
        String manPage = new Usage(Games.standard()).manPage();
        for (Command command : Games.standard().commands()) {
            for (Option option : command.options()) {
                helpFor(command).says(option.usage());
                assertTrue(manPage.contains(option.usage().replace("-", "\\-")));
                assertTrue(manual.contains("`" + option.flag()), option.flag());
            }
        }
        Transcript.piped(home, "--version", "").says("wordle 2.");
    }

    private Transcript helpFor(Command command) {
        if (command.word().isEmpty()) {
            return Transcript.piped(home, "help", "");
        }
        return Transcript.piped(home, command.word() + " --help", "");
    }

    @Test
    void theShortHelpFitsOneScreenAndNamesEveryCommand() {
        Transcript help = Transcript.piped(home, "--help", "").says("wordle [SEED]", "wordle help");
        List<String> lines = help.output().lines().toList();
        assertTrue(lines.size() < 24, help.output());
        assertTrue(lines.stream().allMatch(line -> line.length() <= 80), help.output());
        Command.words(Games.standard().commands()).forEach(help::says);
        assertEquals(Transcript.piped(home, "daily --help", ""), Transcript.piped(home, "help daily", ""));
    }
}
