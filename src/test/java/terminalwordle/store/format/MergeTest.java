package terminalwordle.store.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;

class MergeTest {
    private static Entry unstamped(String id, String date) {
        return new Entry(id, "kind", date, Facts.none(), "", Entry.Result.WON, 1);
    }

    private static Entry stamped(String id, String date, int minute) {
        ZonedDateTime end = ZonedDateTime.parse(date + "T10:00Z").plusMinutes(minute);
        return unstamped(id, date).endedAt(end);
    }

    /** Three games fall on each day, but some have an earlier date from the archive, and some have no time. */
    private static Entry randomGame(Dice dice, int number) {
        String id = RandomText.word(dice, Letters.ALPHABET, 8);
        boolean fromArchive = dice.below(5) == 0;
        String date = "2026-03-01";
        if (!fromArchive) {
            date = "2026-03-0" + (1 + number / 3);
        }
        boolean hasOnlyADate = dice.below(2) == 0;
        if (hasOnlyADate) {
            return unstamped(id, date);
        }
        return stamped(id, date, number);
    }

    private static List<Entry> merged(List<Entry> own, List<Entry> incoming) {
        RecordText record = new RecordText(own, List.of());
        Merge merge = Merge.of(record, RecordText.of(incoming), (one, other) -> Optional.empty());
        return merge.merged().entries();
    }

    @Test
    void gamesTakeTheOrderInWhichTheyEnded() {
        List<Entry> all = new ArrayList<>();
        for (int minute = 0; minute < 6; minute++) {
            // The ids run backwards, so that sorting by them would give the wrong order.
            all.add(stamped("z" + (9 - minute), "2026-03-01", minute));
        }
        List<Entry> own = List.of(all.get(0), all.get(3), all.get(4));
        List<Entry> incoming = List.of(all.get(1), all.get(2), all.get(5));
        assertEquals(all, merged(own, incoming));
    }

    @Test
    void anyTwoRecordsMergeAlikeEitherWayAndOnlyOnce() {
        Dice dice = new Dice(5);
        for (int round = 0; round < 500; round++) {
            List<Entry> one = new ArrayList<>();
            List<Entry> other = new ArrayList<>();
            int games = dice.below(14);
            for (int number = 0; number < games; number++) {
                Entry game = randomGame(dice, number);
                switch (dice.below(3)) {
                    case 0 -> other.add(game);
                    case 1 -> one.add(game);
                    default -> {
                        one.add(game);
                        other.add(game);
                    }
                }
            }
            List<Entry> both = merged(one, other);
            assertEquals(games, both.size());
            assertEquals(one, both.stream().filter(one::contains).toList());
            assertEquals(both, merged(other, one));
            assertEquals(both, merged(both, other));
            assertEquals(both, merged(other, both));
        }
    }
}
