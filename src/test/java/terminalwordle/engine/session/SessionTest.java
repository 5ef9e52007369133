package terminalwordle.engine.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import terminalwordle.engine.game.EveryGameSays;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.GameId;
import terminalwordle.engine.game.KeptByStudy;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.engine.statistics.PlayerRecord;
import terminalwordle.host.FakeHost;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.messages.Voice;
import terminalwordle.settings.LanguageSetting;
import terminalwordle.settings.Settings;
import terminalwordle.store.StudyFiles;
import terminalwordle.words.Language;
import terminalwordle.words.WordLists;

class SessionTest {
    private final Session session = Sessions.on(new FakeHost(Map.of()), WordLists.builtIn());
    private final Toy toy = Toy.fresh("a", "toy");

    @Test
    void goingOnToTheNextPartMeansNothingInTheMiddleOfOne() {
        assertEquals(Outcome.unchanged(), session.play(toy, Move.Basic.NEXT));
    }

    @Test
    void betweenPartsOnlyGoingOnOrAbandoningReachesTheGame() {
        Pause pause = new Pause();
        assertEquals(Outcome.of(pause), session.play(pause, Move.Basic.NEXT));
        assertEquals(Outcome.of(pause), session.play(pause, Move.Basic.ABANDON));
        assertEquals(Outcome.unchanged(), session.play(pause, Move.Basic.HINT));
    }

    @Test
    void aChangeOfLanguageLeavesTheGameAndSaysWhenItApplies() {
        session.configure(LanguageSetting.LANGUAGE, "de");
        Message note =
                SessionSays.LANGUAGE_APPLIES_LATER.with(Language.named("de").title());
        Outcome<Toy> outcome = session.play(toy, new Move.SettingChanged(LanguageSetting.LANGUAGE));
        Outcome.Unchanged<?> unchanged = assertInstanceOf(Outcome.Unchanged.class, outcome);
        assertEquals(Voice.USUAL.say(note), Voice.USUAL.say(unchanged.note()));
    }

    @Test
    void aSittingOfStudyIsKeptAfterEachMoveThatItAccepts() {
        List<StudyFiles> keptIn = new ArrayList<>();
        session.play(new Sitting(keptIn::add), Toy.STEP);
        assertEquals(List.of(session.study()), keptIn);
    }

    @Test
    void theGameThatWasTakenUpIsInPlay() {
        assertEquals(Optional.empty(), session.inPlay());
        session.takeUp(toy);
        assertEquals(Optional.of(toy), session.inPlay());
    }

    @Test
    void onlyTheLastGameOfEachClassIsRememberedAndTheLatestComesFirst() {
        Pause pause = new Pause();
        Toy latest = new Toy(GameId.counted("b"), "toy", List.of("win"));
        session.play(toy, Toy.WIN);
        session.takeUp(pause);
        session.takeUp(latest);
        assertEquals(List.of(latest, pause), session.remembered());
    }

    @Test
    void aContestOffersAHintOnlyUntilItIsOver() {
        assertTrue(toy.offersHintAndGiveUp());
        assertFalse(new Toy(toy.id(), "toy", List.of("win")).offersHintAndGiveUp());
    }

    @Test
    void aGameWithNothingAtStakeIsLeftWithoutBeingGivenUp() {
        List<StudyFiles> keptIn = new ArrayList<>();
        Sitting sitting = new Sitting(keptIn::add);
        session.leave(sitting);
        assertEquals(List.of(), keptIn);
        assertFalse(sitting.isLostByLeaving());
    }

    @Test
    void givingUpCountsAsALossUnlessTheGameIsPractice() {
        Toy practice = new Toy(new GameId("b", true), "toy", List.of());
        assertEquals(EveryGameSays.COUNTS_AS_A_LOSS, session.stakes(toy, Move.Basic.GIVE_UP));
        assertEquals(SessionSays.PRACTICE_IS_NOT_SAVED, session.stakes(practice, Move.Basic.GIVE_UP));
    }

    @Test
    void stakesThatCannotBeReadFromTheRecordAreALoss() {
        assertEquals(EveryGameSays.COUNTS_AS_A_LOSS, session.stakes(new Sitting(files -> {}), Move.Basic.GIVE_UP));
    }

    @Test
    void otherWordsStayInForceIfTheirGameOpens() {
        WordLists file = Sessions.wordFile();
        assertSame(file, session.useWordsFor(file, session::words));
        assertSame(file, session.words());
    }

    @Test
    void theEarlierWordsComeBackIfTheGameDoesNotOpen() {
        WordLists before = session.words();
        WordLists file = Sessions.wordFile();
        assertThrows(
                Problem.class,
                () -> session.useWordsFor(file, () -> {
                    throw Problem.failure(Message.NONE);
                }));
        assertSame(before, session.words());
    }

    /** A game that is always between two parts, and takes any move that reaches it. */
    private record Pause() implements Game<Pause> {
        @Override
        public Stage stage() {
            return Stage.BETWEEN_PARTS;
        }

        @Override
        public Outcome<Pause> apply(Move move, WordLists words, Settings settings) {
            return Outcome.of(this);
        }

        @Override
        public Report help() {
            return Report.paragraphs(Message.NONE);
        }

        @Override
        public boolean worthRemembering() {
            return true;
        }
    }

    /** A game of study that takes any move, and finds the record unreadable. */
    private record Sitting(Consumer<StudyFiles> keeper) implements Game<Sitting>, KeptByStudy {
        @Override
        public Stage stage() {
            return Stage.PLAYING;
        }

        @Override
        public Outcome<Sitting> apply(Move move, WordLists words, Settings settings) {
            return Outcome.of(this);
        }

        @Override
        public Report help() {
            return Report.paragraphs(Message.NONE);
        }

        @Override
        public Message stakes(Move move, PlayerRecord record) {
            throw Problem.failure(Message.NONE);
        }

        @Override
        public void keepIn(StudyFiles files) {
            keeper.accept(files);
        }
    }
}
