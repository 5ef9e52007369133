package terminalwordle.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.Store;
import terminalwordle.wordle.Board;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Dice;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Lists;
import terminalwordle.words.Problem;
import terminalwordle.words.Text;

/** Saving, resuming and counting, through real files. */
class SessionTest {
    private static final Request WORDLE = Request.classic(Rules.STANDARD);
    private static final Request TODAY = new Request.Daily(Rules.STANDARD, Optional.empty());

    @TempDir
    Path home;

    private final Lexicon lexicon = Lexicon.builtIn();
    private final Dice dice = new Dice(9);
    private ZonedDateTime now = ZonedDateTime.parse("2026-03-28T12:00+01:00[Europe/Berlin]");
    private Store store = Store.none();

    /** Ends the last run, as far as its locks go, and starts another. */
    private Session launch(Settings settings) {
        store.releaseSlotsBut("");
        store = Store.of(Map.of("WORDLE_HOME", home.toString()));
        return new Session(store, lexicon, settings, () -> now, dice);
    }

    private Session launch() {
        return launch(Settings.DEFAULTS);
    }

    private static Puzzle won(Opening opening) {
        Puzzle puzzle = ((WordleGame) opening).puzzle();
        return puzzle.guess(puzzle.wordle().boards().get(0).answer());
    }

    private void winDaily(Request request) {
        Session session = launch();
        session.save(won(session.open(request)));
    }

    @Test
    void everyKindOfGameResumesAsItWasLeft() {
        for (Catalogue.Item item : Lists.joined(Catalogue.games(), Catalogue.variants())) {
            Session session = launch();
            Opening opening = session.open(item.request());
            while (opening instanceof Question question && !question.fallback().isEmpty()) {
                opening = session.open(question.answer(""));
            }
            if (opening instanceof Game game && !item.name().equals("tries")) {
                Game moved = move(game);
                session.save(moved);
                assertEquals(
                        moved.entry(),
                        assertInstanceOf(Game.class, launch().open(item.request()))
                                .entry(),
                        item.name());
            }
        }
    }

    private Game move(Game game) {
        if (game instanceof WordleGame wordle) {
            return wordle.with(wordle.puzzle()
                    .guess("q".repeat(wordle.puzzle().rules().length()))
                    .withHint());
        }
        if (game instanceof HangmanGame hangman) {
            return hangman.guess("e").game().guess("no way").game().guess("*").game();
        }
        ScrabbleGame scrabble = (ScrabbleGame) game;
        return scrabble.substitute(scrabble.round().tiles().charAt(0))
                .play("zz*", lexicon.dictionary())
                .endGo(lexicon.dictionary())
                .replay(true);
    }

    @Test
    void aGameSavedButNotYetRecordedIsRecordedAtTheNextLaunch() {
        Puzzle finished = won(launch().open(WORDLE));
        store.saveSlot(finished.slot(), finished.entry());
        assertFalse(((Game) launch().open(WORDLE)).begun());
        launch().save(finished);
        assertEquals(1, launch().statistics().wordle(Rules.STANDARD).played());
    }

    @Test
    void aQuestionThatIsNotAnsweredLeavesTheGameInItsSlot() {
        Session session = launch();
        Puzzle puzzle = (Puzzle) session.open(WORDLE);
        assertInstanceOf(Question.class, session.open(Catalogue.games().get(1).request()));
        session.save(puzzle.guess("qqqqq"));
        assertEquals(List.of("qqqqq"), ((Puzzle) launch().open(WORDLE)).wordle().guesses());
    }

    @Test
    void ofSeveralWindowsGamesTheOneThatWasBegunResumes() {
        launch().open(WORDLE);
        Session second = new Session(
                Store.of(Map.of("WORDLE_HOME", home.toString())), lexicon, Settings.DEFAULTS, () -> now, dice);
        second.save(((Puzzle) second.open(WORDLE)).guess("qqqqq"));
        second.close();
        assertTrue(((Game) launch().open(WORDLE)).begun());
    }

    @Test
    void practiceLeavesTheSlotAndTheStatisticsAloneButCanBeReviewed() {
        Session session = launch();
        Puzzle unfinished = ((Puzzle) session.open(WORDLE)).guess("qqqqq");
        session.save(unfinished);
        session.save(won(session.open(new Request.Classic(Rules.STANDARD, OptionalLong.of(7)))));
        assertEquals(unfinished.entry(), ((Game) launch().open(WORDLE)).entry());
        assertEquals(
                List.of(0, 7L),
                List.of(
                        launch().statistics().wordle(Rules.STANDARD).played(),
                        launch().lastPuzzle().number()));
    }

    @Test
    void hardModeSurvivesAResumeAndCannotBeRaisedByOne() {
        Session hard = launch(Settings.DEFAULTS.with(Setting.HARD, "on"));
        hard.save(((Puzzle) hard.open(WORDLE)).guess("qqqqq"));
        assertEquals(Difficulty.HARD, ((Puzzle) launch().open(WORDLE)).rules().difficulty());
        Session strict = launch(Settings.DEFAULTS.with(Setting.HARD, "strict"));
        assertEquals(Difficulty.HARD, ((Puzzle) strict.open(WORDLE)).rules().difficulty());
        assertEquals(List.of("Strict mode applies from the next game, since this one has begun."), strict.notices());
    }

    @Test
    void noWordComesTwiceUntilAllHaveCome() {
        Rules rules = new Rules(4, 9, 4, Difficulty.NORMAL);
        Set<String> words = new HashSet<>();
        Match match = new Match(new Ticket("m", true), rules, 1, Match.Scoring.WINS, 3, List.of());
        Set<String> matchWords = new HashSet<>();
        int puzzles = FrozenLists.answers(4).size() / 4;
        for (int i = 0; i < puzzles; i++) {
            Session session = i % 50 == 0 ? launch() : new Session(store, lexicon, Settings.DEFAULTS, () -> now, dice);
            Puzzle puzzle = (Puzzle) session.open(Request.classic(rules));
            assertEquals(
                    puzzle.answers(),
                    Puzzle.numbered(rules, lexicon.answers(rules), puzzle.number()).boards().stream()
                            .map(Board::answer)
                            .collect(Collectors.joining(",")));
            words.addAll(Text.split(puzzle.answers(), ','));
            session.leave(puzzle);
            match = match.next(lexicon, Difficulty.NORMAL);
            matchWords.addAll(Text.split(match.puzzle().answers(), ','));
        }
        assertEquals(List.of(4 * puzzles, 4 * puzzles), List.of(words.size(), matchWords.size()));
    }

    @ParameterizedTest
    @CsvSource({
        "2026-01-01T00:00-11:00[Pacific/Pago_Pago],0,24", "2026-01-02T23:00+14:00[Pacific/Kiritimati],1,1",
        "2026-03-29T00:00+01:00[Europe/Berlin],87,23", "2026-03-30T00:00+02:00[Europe/Berlin],88,24",
        "2026-10-25T00:00+02:00[Europe/Berlin],297,25", "2026-09-05T22:00-04:00[America/Santiago],247,2"
    })
    void theDailyFollowsTheLocalCalendar(ZonedDateTime time, long number, long hoursToNext) {
        now = time;
        Session session = launch();
        Puzzle daily = (Puzzle) session.open(TODAY);
        assertEquals(
                List.of(number, Duration.ofHours(hoursToNext)),
                List.of(daily.number(), session.untilNextDaily(daily).orElseThrow()));
        assertNotEquals(FrozenLists.pick(FrozenLists.answers(5), number), daily.answers());
    }

    @Test
    void theDailyIsPlayedOnceAndOnlyOnDatesThatHaveOne() {
        winDaily(TODAY);
        assertTrue(((Game) launch().open(TODAY)).over());
        assertEquals(
                List.of(1, 1),
                List.of(
                        launch().statistics().daily(Rules.STANDARD).played(),
                        launch().statistics().wordle(Rules.STANDARD).played()));
        for (String date : List.of("2025-12-31", "2026-03-29")) {
            assertThrows(
                    Problem.class,
                    () -> launch().open(new Request.Daily(Rules.STANDARD, Optional.of(LocalDate.parse(date)))));
        }
    }

    @Test
    void theDailyStreakCountsSittingsThatBeganOnTheirDate() {
        winDaily(TODAY);
        now = now.plusDays(1).withHour(23);
        Session overMidnight = launch();
        Opening begun = overMidnight.open(TODAY);
        now = now.plusHours(2);
        overMidnight.save(won(begun));
        assertEquals(2, launch().statistics().daily(Rules.STANDARD).currentStreak());
        Session interrupted = launch();
        interrupted.save(((Puzzle) interrupted.open(TODAY)).guess("qqqqq"));
        now = now.plusDays(1);
        assertFalse(((Game) launch().open(TODAY)).begun());
        winDaily(new Request.Daily(Rules.STANDARD, Optional.of(now.toLocalDate().minusDays(1))));
        assertEquals(0, launch().statistics().daily(Rules.STANDARD).currentStreak());
        winDaily(TODAY);
        Tally tally = launch().statistics().daily(Rules.STANDARD);
        assertEquals(
                List.of(4, 1, 2, List.of(3, 1, 0, 0, 0, 0)),
                List.of(tally.played(), tally.currentStreak(), tally.maxStreak(), tally.distribution()));
    }
}
