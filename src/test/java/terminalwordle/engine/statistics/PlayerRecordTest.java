package terminalwordle.engine.statistics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.base.JsonObject;
import terminalwordle.host.FakeHost;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.messages.Voice;
import terminalwordle.store.Store;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;

class PlayerRecordTest {
    @TempDir
    Path home;

    private static Entry game(String id, String kind, int score) {
        return new Entry(id, kind, "2026-03-29", Facts.none(), "", Entry.Result.WON, score);
    }

    private static PlayerRecord recordIn(Store store) {
        return new PlayerRecord(store, () -> LocalDate.of(2026, 3, 29), today -> List.of(new Toys(new Tally(0))));
    }

    private static List<String> noticesOf(Store store) {
        return store.notices().take().stream().map(Voice.USUAL::say).toList();
    }

    @Test
    void aGameOfAnUnknownKindOrOneThatMakesNoSenseIsSkippedAndNamed() {
        Store store = FakeHost.at(home).store();
        PlayerRecord record = recordIn(store);
        record.add(List.of(game("sound", "toy", 1), game("alien", "chess", 1), game("absurd", "toy", -1)));
        assertEquals(1, record.statistics().board(Toys.class).tally().played());
        assertEquals(
                List.of(
                        "Skipped a recorded game that makes no sense: ‘alien’.",
                        "Skipped a recorded game that makes no sense: ‘absurd’."),
                noticesOf(store));
    }

    @Test
    void aGameGoesOnWithoutAnUnreadableRecordAndThePlayerIsTold() {
        Store store = Store.none();
        Problem unreadable = Problem.failure(As.own("the disk is gone"));
        assertEquals(Optional.empty(), recordIn(store).ifReadable(() -> {
            throw unreadable;
        }));
        assertEquals(List.of(Voice.USUAL.say(unreadable.sentence())), noticesOf(store));
    }

    @Test
    void aGamesOwnScoreboardSaysWhichGameWithoutWordsItCompletes() {
        Statistics statistics = recordIn(Store.none()).emptyStatistics();
        assertEquals(Optional.of("toy-2026-03-29"), statistics.keyOfWhatItCompletes(game("a", "toy", 1)));
        assertEquals(Optional.empty(), statistics.keyOfWhatItCompletes(game("b", "chess", 1)));
    }

    /** Counts the games of one kind, in which no score is below zero. */
    private record Toys(Tally tally) implements Scoreboard {
        @Override
        public boolean add(Entry entry) {
            if (answerOf(entry).isEmpty()) {
                return false;
            }
            Entry.require(entry.score() >= 0);
            tally.add(entry);
            return true;
        }

        @Override
        public Optional<String> answerOf(Entry entry) {
            return entry.kind().equals("toy") ? Optional.of("") : Optional.empty();
        }

        @Override
        public Optional<String> keyOfWhatItCompletes(Entry entry) {
            return answerOf(entry).map(answer -> "toy-" + entry.date());
        }

        @Override
        public List<Report.Line> lines() {
            return List.of();
        }

        @Override
        public JsonObject json() {
            return new JsonObject();
        }
    }
}
