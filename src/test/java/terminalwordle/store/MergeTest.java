package terminalwordle.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;

class MergeTest {
    private static Entry game(String id, String date, int minute) {
        Entry entry = new Entry(id, "kind", date, "", "", Entry.Result.WON, 1);
        return minute < 0
                ? entry
                : entry.endedAt(ZonedDateTime.parse(date + "T10:00Z").plusMinutes(minute));
    }

    private static List<Entry> merged(List<Entry> own, List<Entry> incoming) {
        return Merge.of(new RecordText(own, List.of()), incoming, (one, other) -> Optional.empty())
                .merged()
                .entries();
    }

    @Test
    void gamesTakeTheOrderInWhichTheyEnded() {
        List<Entry> all = IntStream.range(0, 6)
                .mapToObj(minute -> game("z" + (9 - minute), "2026-03-01", minute))
                .toList();
        assertEquals(
                all, merged(List.of(all.get(0), all.get(3), all.get(4)), List.of(all.get(1), all.get(2), all.get(5))));
    }

    @Test
    void anyTwoRecordsMergeAlikeEitherWayAndOnlyOnce() {
        Dice dice = new Dice(5);
        for (int round = 0; round < 500; round++) {
            List<Entry> one = new ArrayList<>();
            List<Entry> other = new ArrayList<>();
            int games = dice.below(14);
            for (int number = 0; number < games; number++) {
                // Some have only a date, and some a date from the archive.
                Entry game = game(
                        RandomText.word(dice, Letters.ALPHABET, 8),
                        "2026-03-0" + (1 + (dice.below(5) == 0 ? 0 : number / 3)),
                        dice.below(2) == 0 ? -1 : number);
                int where = dice.below(3);
                one.addAll(where != 0 ? List.of(game) : List.of());
                other.addAll(where != 1 ? List.of(game) : List.of());
            }
            List<Entry> both = merged(one, other);
            assertEquals(games, both.size());
            assertEquals(one, both.stream().filter(one::contains).toList());
            assertEquals(
                    List.of(both, both, both), List.of(merged(other, one), merged(both, other), merged(other, both)));
        }
    }
}
