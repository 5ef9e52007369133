package terminalwordle.engine.daily;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;
import terminalwordle.store.format.Versions;

class WorseGoTest {
    private static Entry go(String moves) {
        return new Day(5, true).putOn(new Entry("id", "kind", "", Facts.none(), moves, Entry.Result.WON, 10));
    }

    private static Optional<Entry> judged(Entry ours, Entry theirs) {
        WorseGo referee = new WorseGo("kind", Comparator.comparing(Entry::score).reversed());
        return referee.judge(new Versions(ours, List.of()), new Versions(theirs, List.of()));
    }

    @Test
    void ofTwoGoesWithTheSameScoreTheLongerCounts() {
        Entry longer = go("a b c");
        Entry shorter = go("y z");
        assertEquals(Optional.of(longer), judged(longer, shorter));
        assertEquals(Optional.of(longer), judged(shorter, longer));
    }

    @Test
    void bothMachinesKeepTheSameOfTwoGoesThatDifferOnlyInAFact() {
        Entry one = go("a b").with("ended", "100");
        Entry other = go("a b").with("ended", "200");
        assertEquals(judged(one, other).orElseThrow(), judged(other, one).orElseThrow());
    }
}
