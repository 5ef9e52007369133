package terminalwordle.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;

/**
 * Two machines' records as one, in the order that the games ended. Either machine gets the same one.
 *
 * @param added the incoming entries whose ids were new
 * @param contested the entries that now count for ids that each machine had played in its own way
 */
public record Merge(RecordText merged, List<Entry> added, List<Entry> contested) {
    private static final Comparator<Entry> EARLIER =
            Comparator.comparingLong(Entry::moment).thenComparing(Entry::line);

    /** {@code judge} says what counts for an id with two different entries; where it does not, the earlier one does. */
    public static Merge of(RecordText own, List<Entry> incoming, BiFunction<Entry, Entry, Optional<Entry>> judge) {
        Map<String, Entry> ours = byId(own.entries());
        Map<String, Entry> theirs = byId(incoming);
        List<Entry> added =
                incoming.stream().filter(entry -> !ours.containsKey(entry.id())).toList();
        List<Entry> contested = new ArrayList<>();
        // No line is ever removed: one that is overruled goes to the end, where it does not count.
        List<String> uncounted = new ArrayList<>(own.uncounted());
        for (Entry other : incoming) {
            Entry mine = ours.get(other.id());
            if (mine != null && !mine.equals(other)) {
                boolean mineFirst = EARLIER.compare(mine, other) < 0;
                Entry kept = judge.apply(mine, other).orElse(mineFirst ? mine : other);
                boolean inMyPlace = kept.equals(mine) || (mineFirst && !kept.equals(other));
                (inMyPlace ? ours : theirs).put(kept.id(), kept);
                (inMyPlace ? theirs : ours).remove(kept.id());
                if (!kept.equals(mine)) {
                    contested.add(kept);
                    uncounted.add(mine.line());
                }
            }
        }
        return new Merge(new RecordText(interleave(List.of(ours, theirs)), uncounted), added, contested);
    }

    private static Map<String, Entry> byId(List<Entry> entries) {
        Map<String, Entry> byId = new LinkedHashMap<>();
        entries.forEach(entry -> byId.put(entry.id(), entry));
        return byId;
    }

    /** Each side keeps its own order. The time never runs backwards, though an archive daily's date does. */
    private static List<Entry> interleave(List<Map<String, Entry>> sides) {
        List<Entry> merged = new ArrayList<>();
        long time = Long.MIN_VALUE;
        OptionalInt lastSide = OptionalInt.empty();
        while (sides.stream().noneMatch(Map::isEmpty)) {
            int side = nextSide(sides, time, lastSide);
            Entry entry = head(sides.get(side));
            merged.add(entry);
            sides.get(side).remove(entry.id());
            lastSide = sides.get(1 - side).remove(entry.id()) == null ? OptionalInt.of(side) : OptionalInt.empty();
            time = Math.max(time, entry.moment());
        }
        sides.forEach(side -> merged.addAll(side.values()));
        return merged;
    }

    /** A game that both have waits for what comes before it on the other side. Games of one moment stay with their neighbours. */
    private static int nextSide(List<Map<String, Entry>> sides, long time, OptionalInt lastSide) {
        Entry first = head(sides.get(0));
        Entry second = head(sides.get(1));
        boolean firstShared = sides.get(1).containsKey(first.id());
        if (firstShared != sides.get(0).containsKey(second.id())) {
            return firstShared ? 1 : 0;
        }
        int order = Long.compare(Math.max(time, first.moment()), Math.max(time, second.moment()));
        if (order == 0 && first.moment() <= time && lastSide.isPresent()) {
            return lastSide.getAsInt();
        }
        return (order == 0 ? first.id().compareTo(second.id()) : order) < 0 ? 0 : 1;
    }

    private static Entry head(Map<String, Entry> side) {
        return side.values().iterator().next();
    }

    public boolean changesAnything() {
        return !added.isEmpty() || !contested.isEmpty();
    }
}
