package terminalwordle.engine.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.engine.game.GameId;
import terminalwordle.host.FakeHost;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.words.WordLists;

/** What one window can learn of the slots, and what it leaves in them for the others. */
class SlotsTest {
    @TempDir
    Path home;

    private final List<Session> opened = new ArrayList<>();

    private Session open() {
        Session session = Sessions.on(FakeHost.at(home), WordLists.builtIn());
        opened.add(session);
        return session;
    }

    @AfterEach
    void closeSessions() {
        opened.forEach(Session::close);
    }

    @Test
    void anyWindowSeesThatAGameIsUnfinishedAndWhetherItIsBegun() {
        Session playing = open();
        SavedGames seen = open().saved();
        assertFalse(seen.hasUnfinished("toy"));
        Toy toy = Sessions.deal(playing, "a", "toy");
        assertTrue(seen.hasUnfinished("toy"));
        assertFalse(seen.isBegun("toy", Toy::restore));
        playing.play(toy, Toy.STEP);
        assertTrue(seen.isBegun("toy", Toy::restore));
    }

    @Test
    void aSaveThatCannotBeReplayedIsSetAside() {
        Session session = open();
        Sessions.deal(session, "a", "toy");
        Optional<Toy> resumed = session.saved().resume(GameId.counted("b"), "toy", entry -> {
            throw Problem.failure(Message.NONE);
        });
        assertEquals(Optional.empty(), resumed);
        assertFalse(session.saved().hasUnfinished("toy"));
    }

    @Test
    void aClaimedSaveStaysUnlessItsReaderMakesNothingOfIt() {
        Session session = open();
        Sessions.deal(session, "a", "toy");
        assertEquals(Optional.of("a"), session.saved().claim("toy", entry -> Optional.of(entry.id())));
        assertTrue(session.saved().hasUnfinished("toy"));
        assertEquals(Optional.empty(), session.saved().claim("toy", entry -> Optional.empty()));
        assertFalse(session.saved().hasUnfinished("toy"));
    }

    @Test
    void thePlayerIsToldOnlyIfAResumedGameIsNotAsTheyAsked() {
        Session session = open();
        Message notice = As.own("Resumed to 3 wins.");
        session.saved().noticeIfDifferent(OptionalInt.empty(), 3, notice);
        session.saved().noticeIfDifferent(OptionalInt.of(3), 3, notice);
        assertEquals(List.of(), session.notices().take());
        session.saved().noticeIfDifferent(OptionalInt.of(5), 3, notice);
        assertEquals(List.of(notice), session.notices().take());
    }

    @Test
    void takingUpAGameFreesEveryOtherSlotForOtherWindows() {
        Session session = open();
        Toy left = Sessions.deal(session, "a", "left");
        session.takeUp(Sessions.deal(session, "b", "kept"));
        Session other = open();
        assertEquals(Optional.of(left), Sessions.resume(other, "left"));
        assertEquals(Optional.empty(), Sessions.resume(other, "kept"));
    }

    @Test
    void takingUpPracticeFreesEverySlot() {
        Session session = open();
        Toy left = Sessions.deal(session, "a", "toy");
        session.takeUp(new Toy(new GameId("b", true), "toy", List.of()));
        assertEquals(Optional.of(left), Sessions.resume(open(), "toy"));
    }

    @Test
    void aFinishedGameIsRecordedAndLeavesItsSlotEmpty() {
        Session session = open();
        Toy toy = Sessions.deal(session, "a", "toy");
        assertFalse(session.record().has("a"));
        session.play(toy, Toy.WIN);
        assertTrue(session.record().has("a"));
        assertEquals(Map.of(), session.saved().startingWith("toy"));
    }

    @Test
    void whileASlotHoldsAnUnrecordedGameTheNextOneIsKeptInMemory() throws IOException {
        Session session = open();
        winWithoutARecord(session);
        Toy next = session.saved().dealt(Toy.fresh("b", "toy"));
        assertEquals(Optional.of(next), Sessions.resume(session, "toy"));
        assertFalse(session.saved().hasUnfinished("toy"), "the file must still hold the won game");
        session.leave(next);
        assertEquals(Optional.empty(), Sessions.resume(session, "toy"));
    }

    @Test
    void savingGoesOnOnceTheRecordCanBeWrittenAgain() throws IOException {
        Session session = open();
        winWithoutARecord(session);
        Files.delete(home.resolve("record.txt"));
        session.saved().dealt(Toy.fresh("b", "toy"));
        assertTrue(open().record().has("a"));
        assertTrue(session.saved().hasUnfinished("toy"));
    }

    /** A folder in the record's place stops even root from writing it. */
    private void winWithoutARecord(Session session) throws IOException {
        Files.createDirectory(home.resolve("record.txt"));
        session.play(Sessions.deal(session, "a", "toy"), Toy.WIN);
    }
}
