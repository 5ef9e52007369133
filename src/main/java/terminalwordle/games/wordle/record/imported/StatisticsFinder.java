package terminalwordle.games.wordle.record.imported;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import terminalwordle.base.Lists;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.JsonReader;
import terminalwordle.parsing.Range;

/** Finds the web game's statistics wherever they stand in some JSON, since each site has kept them in a place of its own. */
final class StatisticsFinder {
    /** JSON inside a string inside JSON is looked into only this deep. */
    private static final int DEEPEST_STRING = 3;

    private final List<WebSet> accounts = new ArrayList<>();
    private final List<WebSet> others = new ArrayList<>();

    private OptionalLong lastGameEnded = OptionalLong.empty();

    StatisticsFinder(Object json) {
        collect(json, 0);
    }

    /** The original game keeps the time of its last game beside its statistics, and no day among them. */
    Optional<LocalDate> lastGame(ZoneId zone) {
        if (lastGameEnded.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(LocalDate.ofInstant(Instant.ofEpochMilli(lastGameEnded.getAsLong()), zone));
    }

    /**
     * A file may hold the figures as they stood on several days, and then those with the most games are the latest. An
     * account's own come before the copies that its saved games carry, which lack its calculated streaks.
     */
    Optional<WebSet> latest() {
        Optional<WebSet> account = withMostGames(accounts);
        if (account.isPresent() && account.get().games() > 0) {
            return account;
        }
        return withMostGames(Lists.joined(accounts, others));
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
        if (members.get("lastCompletedTs") instanceof String millis && Range.isDigits(millis)) {
            long ended = Range.SEEDS.parse(WebSet.named("lastCompletedTs"), millis);
            lastGameEnded = OptionalLong.of(Math.max(ended, lastGameEnded.orElse(0)));
        }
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
