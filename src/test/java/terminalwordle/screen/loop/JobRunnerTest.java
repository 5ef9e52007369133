package terminalwordle.screen.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.frontend.Job;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.solver.exact.Planner;
import terminalwordle.screen.Player;
import terminalwordle.terminal.Key;

class JobRunnerTest {
    @Test
    void ofManyHintsAskedForAtOnceOnlyTheLastIsWorkedOut() {
        Player player = Player.of("--word grain").type("crane\r").holdingJobs();
        int jobsBefore = player.jobsRun();
        IntStream.range(0, 30)
                .forEach(request -> player.type("\t").choose("Hint").sees("Thinking"));
        assertEquals(1, player.finishingJobs().sees("Try ‘").jobsRun() - jobsBefore);
    }

    @Test
    void aJobThatNobodyWaitsForIsCancelled() {
        Player player = Player.of("--word grain").holdingJobs();
        int jobsBefore = player.jobsRun();
        player.type("\t").choose("Hint").type("crane\r");
        player.type("\t")
                .choose("Statistics")
                .sees("One moment")
                .press(Key.ESCAPE)
                .choose("Hint");
        player.type("slate\r");
        assertEquals(
                jobsBefore,
                player.finishingJobs().seesNo("fit").seesNo("contains").jobsRun());
    }

    @Test
    void aHintIsStillOwedAfterAPageOrAChangeOfSettings() {
        Player player = Player.of("--word grain").holdingJobs().type("\t").choose("Hint");
        player.type("\t").choose("Settings", "Hard mode").press(Key.ESCAPE).choose("Statistics");
        player.finishingJobs()
                .sees("No games yet")
                .press(Key.ESCAPE)
                .press(Key.ESCAPE)
                .sees("answers still fit");
    }

    @Test
    @Timeout(60)
    void cancellingStopsASearchAndAllItsThreads() throws InterruptedException {
        List<String> words = RandomText.words(new Dice(1), Letters.ALPHABET, 8, 20_000);
        CountDownLatch searching = new CountDownLatch(1);
        List<Event> events = new ArrayList<>();
        ExecutorService worker = Executors.newSingleThreadExecutor();
        JobRunner runner = new JobRunner(null, worker, events::add);
        runner.want(new Job<>(session -> {
            new Planner(words, words, Rules.STANDARD.withLength(8), 2, (done, outOf) -> searching.countDown())
                    .plan(Optional.empty(), true);
            return "ended";
        }));
        searching.await();
        runner.wantNone();
        worker.shutdown();
        assertTrue(worker.awaitTermination(1, TimeUnit.MINUTES));
        assertEquals(List.of(), events);
        assertTrue(Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("solver")));
    }
}
