package terminalwordle.engine.daily;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import terminalwordle.messages.Problem;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;
import terminalwordle.store.format.Versions;

class DayTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 29);

    private static Entry game(Entry.Result result, int score) {
        return new Entry("id", "kind", "", Facts.none(), "", result, score);
    }

    @Test
    void aDayIsReadBackFromItsEntryAndGivesItItsDate() {
        Day late = Day.of(TODAY.minusDays(2), TODAY);
        Entry entry = late.putOn(game(Entry.Result.WON, 1));
        assertEquals(Optional.of(new Day(85, false)), Day.of(entry));
        assertEquals("2026-03-27", entry.date());
        assertEquals(Optional.empty(), Day.of(game(Entry.Result.WON, 1)));
        assertThrows(Problem.class, () -> Day.of(entry.with("number", "-1")));
    }

    @Test
    void noPlaceComesTwiceUntilAllHaveCome() {
        for (int round = 0; round < 3; round++) {
            Set<Integer> places = new HashSet<>();
            for (int day = 0; day < 50; day++) {
                places.add(new Day(round * 50L + day, true).pickAmong(50));
            }
            assertEquals(50, places.size());
        }
    }

    @Test
    void onlyDaysWonOnTimeMakeAStreak() {
        DailyResults results = new DailyResults(TODAY);
        results.add(new Day(83, true), game(Entry.Result.WON, 1));
        results.add(new Day(84, false), game(Entry.Result.WON, 1));
        results.add(new Day(85, true), game(Entry.Result.WON, 1));
        results.add(new Day(86, true), game(Entry.Result.WON, 1));
        assertEquals(4, results.tally().played());
        assertEquals(2, results.tally().currentStreak());
        assertTrue(results.deservesAReminder());
        results.add(new Day(87, true), game(Entry.Result.LOST, 0));
        assertEquals(0, results.tally().currentStreak());
        assertFalse(results.deservesAReminder());
    }

    @Test
    void ofTwoGoesTheWorseCountsAndIsOnTimeIfEitherWas() {
        Versions better = new Versions(new Day(5, true).putOn(game(Entry.Result.WON, 30)), List.of());
        Versions worse = new Versions(new Day(5, false).putOn(game(Entry.Result.WON, 10)), List.of());
        WorseGo referee = new WorseGo("kind", Comparator.comparing(Entry::score).reversed());
        Entry counted = referee.judge(better, worse).orElseThrow();
        assertEquals(10, counted.score());
        assertEquals(Optional.of(new Day(5, true)), Day.of(counted));
        assertEquals(Optional.of(counted), referee.judge(worse, better));
    }

    @Test
    void onlyTodaysDailyHasANextOneToWaitFor() {
        ZonedDateTime evening = ZonedDateTime.parse("2026-03-29T22:00+02:00");
        Day begunAsAnArchiveGame = new Day(Dailies.number(TODAY), false);
        assertEquals(Optional.of(Duration.ofHours(2)), Day.of(TODAY, TODAY).untilNext(evening));
        assertEquals(Optional.of(Duration.ofHours(2)), begunAsAnArchiveGame.untilNext(evening));
        assertEquals(Optional.empty(), Day.of(TODAY.minusDays(1), TODAY).untilNext(evening));
    }

    @Test
    void aSittingThatRunsPastMidnightFindsTheNextDailyOut() {
        ZonedDateTime night = ZonedDateTime.parse("2026-03-30T00:05+02:00");
        assertEquals(Optional.of(Duration.ZERO), Day.of(TODAY, TODAY).untilNext(night));
    }
}
