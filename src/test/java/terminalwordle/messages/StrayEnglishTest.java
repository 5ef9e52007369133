package terminalwordle.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.cli.Games;
import terminalwordle.cli.Transcript;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.frontend.InPlay;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Presenter;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Screen;
import terminalwordle.games.GameModule;
import terminalwordle.games.wordle.WordleModule;
import terminalwordle.host.FakeHost;
import terminalwordle.output.Output;
import terminalwordle.settings.Settings;
import terminalwordle.widgets.Scene;
import terminalwordle.words.WordLists;

/** Shows that the search for English can fail, and that it lets data pass. */
class StrayEnglishTest {
    private static final List<Phrase> PHRASES = Sources.phrases();

    @TempDir
    Path folder;

    /** A game that is over at once, and whose dialogue says one thing. */
    private record Remark(Message text) implements GameModule, Presenter<Remark>, Game<Remark> {
        @Override
        public Message title() {
            return Message.NONE;
        }

        @Override
        public List<MenuEntry> games() {
            return List.of(MenuEntry.game("remark", title(), Message.NONE, sequel(this)));
        }

        @Override
        public Request sequel(Remark game) {
            return session -> new InPlay<>(this, this);
        }

        @Override
        public Screen<Remark> screen(Remark game, Scene scene) {
            throw new AssertionError("it is played only in lines");
        }

        @Override
        public Dialogue dialogue(Remark game, Output output, Session session) {
            return new Dialogue() {
                @Override
                public void board() {
                    output.line(text);
                }

                @Override
                public Message prompt() {
                    return Message.NONE;
                }
            };
        }

        @Override
        public Stage stage() {
            return Stage.OVER;
        }

        @Override
        public Outcome<Remark> apply(Move move, WordLists words, Settings settings) {
            return Outcome.unchanged();
        }

        @Override
        public Report help() {
            return new Report(title(), List.of());
        }
    }

    private List<String> straysWhenAGameSays(Message text, List<Phrase> translated) throws IOException {
        String input = ":play remark\nn\n";
        Settings madeUp = MadeUpLanguage.writtenTo(folder.resolve("made-up.txt"), translated);
        FakeHost host = new FakeHost(Map.of()).withDefaults(madeUp).withInput(input.getBytes(UTF_8));
        Games games = new Games(List.of(new WordleModule(), new Remark(text)));
        return new StrayEnglish(input)
                .in(Transcript.of(host, List.of(), games).says().output());
    }

    @Test
    void aSentenceThatIsDressedAsDataIsFound() throws IOException {
        assertEquals(List.of("[You, have, won] in You have won"), straysWhenAGameSays(As.own("You have won"), PHRASES));
    }

    @Test
    void aPhraseIsFoundOnlyIfTheFileLacksIt() throws IOException {
        List<Phrase> allButOne = PHRASES.stream()
                .filter(phrase -> !phrase.equals(ValueSays.GREEN))
                .toList();
        assertEquals(List.of("[green] in green"), straysWhenAGameSays(ValueSays.GREEN, allButOne));
        assertEquals(List.of(), straysWhenAGameSays(ValueSays.GREEN, PHRASES));
    }

    @Test
    void aMessageThatIsPrintedAsAnObjectIsFound() {
        for (Message message : List.of(As.quoted("1"), As.count(1), Message.NONE, ValueSays.LAST_OF_ALL)) {
            assertNotEquals(List.of(), new StrayEnglish("").in(message.toString()), message::toString);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 words",
                "2 tries",
                "7 points",
                "2 жамдs",
                "H A N G M A N",
                "Permission denied",
                "daily",
                "‘x’ or ‘y’"
            })
    void aSingleWordIsFound(String line) {
        assertNotEquals(List.of(), new StrayEnglish("").in(line));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wordle stats --json",
                ":play points",
                "theme = dark",
                "words, guess, tries",
                "dr[a]pier",
                "record.txt",
                "extant: still in\nexistence"
            })
    void dataPasses(String text) {
        assertEquals(List.of(), new StrayEnglish("").in(text));
    }

    @Test
    void whatThePlayerGavePassesButNotTheNameOfACommand() {
        assertEquals(List.of("[help] in help"), new StrayEnglish("letter\n:help").in("letter\nhelp"));
    }

    @Test
    void aPatternKeepsItsNamesAndItsShape() {
        assertEquals(
                "{tries: # усш | 2=Уцивд} || {word}", MadeUpLanguage.translated("{tries: # try | 2=Twice} || {word}"));
    }
}
