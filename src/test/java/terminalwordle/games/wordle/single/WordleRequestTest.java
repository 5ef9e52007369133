package terminalwordle.games.wordle.single;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.base.Dice;
import terminalwordle.base.Text;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.session.Window;
import terminalwordle.messages.English;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;

class WordleRequestTest {
    @TempDir
    Path home;

    private final Dice dice = new Dice(9);

    private Window launch(String commandLine) {
        return new Window(home, () -> ZonedDateTime.parse("2026-03-28T12:00Z"), dice, commandLine);
    }

    @Test
    void hardModeSurvivesAResumeAndCannotBeRaisedByOne() {
        launch("--hard").enter("xylyl").close();
        assertEquals("hard", launch("").close().game().entry().fact("mode"));
        Window strict = launch("--strict");
        assertEquals("hard", strict.game().entry().fact("mode"));
        assertEquals(
                List.of("Strict mode applies from the next game, since this one has begun."),
                English.of(strict.session().notices().take()));
    }

    @Test
    void noWordComesTwiceUntilAllHaveCome() {
        Set<String> words = new HashSet<>();
        Set<String> matchWords = new HashSet<>();
        Window match = launch("match 1 --wins 3 --length 4 --boards 4");
        Window window = launch("--length 4 --boards 4");
        int puzzles = FrozenLists.answers(Language.ENGLISH, 4).size() / 4;
        for (int i = 0; i < puzzles; i++) {
            words.addAll(Text.split(window.game().puzzle().answers(), ','));
            window.next();
            if (i % 50 == 0) {
                window.close();
                window = launch("--length 4 --boards 4");
            }
            matchWords.addAll(Text.split(match.game().puzzle().answers(), ','));
            match.play(Move.Basic.GIVE_UP, Move.Basic.NEXT);
        }
        assertEquals(4 * puzzles, words.size());
        assertEquals(4 * puzzles, matchWords.size());
    }

    @Test
    void aMatchThatIsAbandonedLosesItsPuzzleAndItself() {
        Window window = launch("match --wins 3")
                .win()
                .play(Move.Basic.NEXT)
                .enter("xylyl")
                .next();
        assertEquals(List.of(2, 1), window.record());
        String json = window.session().record().statistics().json().toString();
        assertTrue(json.contains("\"matches\": {\"played\": 1, \"won\": 0}"));
        assertFalse(window.game().begun());
    }
}
