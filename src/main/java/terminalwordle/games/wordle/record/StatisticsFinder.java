package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.base.JsonReader;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;

/** Finds the web game's statistics wherever they stand in some JSON, since each site has kept them in a place of its own. */
final class StatisticsFinder {
    /** JSON inside a string inside JSON is looked into only this deep. */
    private static final int DEEPEST_STRING = 3;

    private final List<WebSet> accounts = new ArrayList<>();
    private final List<WebSet> others = new ArrayList<>();

    private StatisticsFinder() {}

    /**
     * A file may hold the figures as they stood on several days, and then those with the most games are the latest. An
     * account's own come before the copies that its saved games carry, which lack its calculated streaks.
     */
    static Optional<WebSet> latestIn(Object json) {
        StatisticsFinder finder = new StatisticsFinder();
        finder.collect(json, 0);
        Optional<WebSet> account = withMostGames(finder.accounts);
        if (account.isPresent() && account.get().games() > 0) {
            return account;
        }
        return withMostGames(Lists.joined(finder.accounts, finder.others));
    }

    private static Optional<WebSet> withMostGames(List<WebSet> sets) {
        return sets.stream().max(Comparator.comparingInt(WebSet::games));
    }

    private void collect(Object json, int stringDepth) {
        if (json instanceof Map<?, ?> members) {
            collectFrom(members, stringDepth);
        } else if (json instanceof List<?> items) {
            items.forEach(item -> collect(item, stringDepth));
        } else if (json instanceof String text && text.startsWith("{") && stringDepth < DEEPEST_STRING) {
            // A copy of all of a browser's storage has each site's JSON as a string.
            asJson(text).ifPresent(inner -> collect(inner, stringDepth + 1));
        }
    }

    private void collectFrom(Map<?, ?> members, int stringDepth) {
        Optional<WebSet> account = WebSet.ofAccount(members);
        Optional<WebSet> set = WebSet.of(members);
        if (account.isPresent()) {
            accounts.add(account.get());
        } else if (set.isPresent()) {
            others.add(set.get());
        } else {
            members.values().forEach(value -> collect(value, stringDepth));
        }
    }

    private static Optional<Object> asJson(String text) {
        try {
            return Optional.of(JsonReader.read(text));
        } catch (Problem someOtherText) {
            return Optional.empty();
        }
    }
}
