package terminalwordle.games.hangman;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.endtoend.Tmux;

@DisabledOnOs(OS.WINDOWS)
class HangmanTerminalTest {
    @TempDir
    Path home;

    @Test
    void aSecretIsTypedUnseenInLineMode() {
        try (Tmux terminal = new Tmux(home)) {
            terminal.run("TERM=dumb wordle hangman --two-player")
                    .await("type the secret:")
                    .run("quiz")
                    .await("Guess a letter:")
                    .type("x")
                    .await("letter: x");
            assertFalse(terminal.screen().contains("quiz"));
        }
    }
}
