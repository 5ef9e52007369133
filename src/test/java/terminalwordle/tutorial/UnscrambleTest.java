package terminalwordle.tutorial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import terminalwordle.Reference;
import terminalwordle.base.Text;
import terminalwordle.cli.Games;
import terminalwordle.cli.Transcript;
import terminalwordle.games.wordle.WordleModule;
import terminalwordle.host.FakeHost;
import terminalwordle.screen.Player;
import terminalwordle.terminal.Key;

/** Plays the tutorial's game in both front ends. */
class UnscrambleTest {
    private static final Path FOLDER = Path.of("src/test/java/terminalwordle/tutorial");
    private static final Pattern JAVA_EXAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

    private final Games games = new Games(List.of(new WordleModule(), new UnscrambleModule()));

    @Test
    void itIsPlayedOnTheFullScreen() {
        Player player = new Player(Map.of(), List.of(), games).type("\t").choose("Other games", "Unscramble");
        Unscramble dealt = assertInstanceOf(Unscramble.class, player.game());
        player.sees(Text.spacedOut(dealt.shuffled()))
                .type("?")
                .sees("Put the letters in order.")
                .press(Key.ESCAPE);
        player.type("zzzzz\r").sees("z z z z z", "That is not it.").press(Key.CTRL_U);
        player.type(dealt.word() + "\r").sees("You found it!");
        player.type("\r").seesNo("You found it!").seesNo(Text.spacedOut(dealt.shuffled()));
    }

    private Transcript inLines(List<String> options) {
        byte[] input = ":play unscramble\nzzzzz\nbanjo\nn\n".getBytes(StandardCharsets.UTF_8);
        return Transcript.of(new FakeHost(Map.of()).withInput(input), options, games);
    }

    @Test
    void itIsPlayedInLineMode() {
        inLines(List.of())
                .says(
                        "Unscramble 5 letters: j o n a b",
                        "Your word:",
                        "That is not it.",
                        "You found it!",
                        "Play again?");
    }

    @Test
    void oneDialogueServesAListenerToo() {
        inLines(List.of("--spoken")).says("Unscramble 5 letters: J, O, N, A, B.", "Type your word:", "You found it!");
    }

    private static List<String> source() {
        List<String> lines = new ArrayList<>();
        for (String part : List.of("Says", "", "Screen", "Module")) {
            lines.addAll(Reference.lines(FOLDER.resolve("Unscramble" + part + ".java")));
        }
        return lines;
    }

    @Test
    void itTakesAtMost170LinesWithItsImports() {
        assertTrue(source().size() <= 170, () -> source().size() + " lines");
    }

    @Test
    void theTutorialShowsTheCodeAsItIs() throws IOException {
        String source = withoutLayout(String.join("\n", source()));
        Matcher example = JAVA_EXAMPLE.matcher(Files.readString(Path.of("src/docs/tutorial.md")));
        int examples = 0;
        while (example.find()) {
            assertTrue(source.contains(withoutLayout(example.group(1))), example.group(1));
            examples++;
        }
        assertEquals(4, examples);
    }

    private static String withoutLayout(String code) {
        return code.replaceAll("\\s+", " ").strip();
    }
}
