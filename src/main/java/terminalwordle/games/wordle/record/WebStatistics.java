package terminalwordle.games.wordle.record;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;
import terminalwordle.engine.statistics.WebFigures;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.store.Entry;

/** Reads a {@link ImportedFigures} from what the web game keeps in the browser, or from what its statistics page shows. */
public final class WebStatistics implements WebFigures {
    /** The Times numbers its puzzles from this day, which is day 0. */
    private static final LocalDate FIRST_DAY_OF_THE_WEB_GAME = LocalDate.of(2021, 6, 19);

    /** A file may hold the figures as they stood on several days, and then those with the most games are the latest. */
    @Override
    public Entry fromJson(Object json, ZonedDateTime now) {
        List<Map<?, ?>> found = StatisticsFinder.in(json);
        if (found.isEmpty()) {
            throw Problem.failure(
                    "its JSON has no \"guesses\" and no \"winDistribution\", so it holds no statistics of the web game");
        }
        Map<?, ?> figures = Collections.max(
                found,
                Comparator.comparingInt(
                        each -> count(each, "gamesPlayed", "totalGames").orElse(0)));
        ImportedFigures balance = balance(figures);
        LocalDate today = now.toLocalDate();
        LocalDate yesterday = today.minusDays(1);
        Optional<LocalDate> lastWin = lastWin(figures);
        if (lastWin.isPresent() && lastWin.get().isBefore(yesterday)) {
            return entry(balance.lapsed(), yesterday, now);
        }
        // A streak that has today's win in it must not gain a day when that game is logged.
        boolean wonToday = lastWin.isPresent() && lastWin.get().isAfter(yesterday);
        return entry(balance, wonToday ? today : yesterday, now);
    }

    private static Optional<LocalDate> lastWin(Map<?, ?> figures) {
        if (!(figures.get("lastWonDayOffset") instanceof String offset) || !Range.isDigits(offset)) {
            return Optional.empty();
        }
        return Optional.of(FIRST_DAY_OF_THE_WEB_GAME.plusDays(COUNTS.parseInt("\"lastWonDayOffset\"", offset)));
    }

    /** Where two keys are named, the first is the Times' and the second is Reactle's. */
    private static ImportedFigures balance(Map<?, ?> figures) {
        Map<?, ?> guesses = guesses(figures);
        List<Integer> wins = new ArrayList<>();
        for (int tries = 1; tries <= Rules.STANDARD.tries(); tries++) {
            wins.add(count(guesses, Integer.toString(tries)).orElse(0));
        }
        int won = ImportedFigures.sum(wins);
        OptionalInt failed =
                figures.containsKey("gamesFailed") ? count(figures, "gamesFailed") : count(guesses, "fail");
        int played = count(figures, "gamesPlayed", "totalGames").orElse(won + failed.orElse(0));
        int streak = count(figures, "currentStreak").orElse(0);
        ImportedFigures balance = new ImportedFigures(
                played, wins, streak, count(figures, "maxStreak", "bestStreak").orElse(streak));
        balance.check();

        OptionalInt gamesWon = count(figures, "gamesWon");
        if (gamesWon.isPresent() && gamesWon.getAsInt() != won) {
            throw ImportedFigures.contradiction(
                    "gamesWon is " + gamesWon.getAsInt() + ", and the guesses add up to " + won);
        }
        if (failed.isPresent() && won + failed.getAsInt() != played) {
            throw ImportedFigures.contradiction(
                    "gamesPlayed is " + played + ", with " + won + " won and " + failed.getAsInt() + " failed");
        }
        return balance;
    }

    /** Returns the wins under their numbers of tries. Reactle keeps them in a list. */
    private static Map<?, ?> guesses(Map<?, ?> figures) {
        if (figures.get("guesses") instanceof Map<?, ?> guesses) {
            return guesses;
        }
        Map<String, Object> byTries = new HashMap<>();
        if (figures.get("winDistribution") instanceof List<?> wins) {
            if (wins.size() != Rules.STANDARD.tries()) {
                throw Problem.failure(
                        "its game has " + Text.count(wins.size(), "try", "tries") + ", and Wordle has six");
            }
            for (Object count : wins) {
                byTries.put(Integer.toString(byTries.size() + 1), count);
            }
        }
        return byTries;
    }

    /** Reads the first of some keys that is there. */
    private static OptionalInt count(Map<?, ?> members, String... keys) {
        for (String key : keys) {
            Object value = members.get(key);
            if (value != null) {
                return OptionalInt.of(COUNTS.parseInt("\"" + key + "\"", value.toString()));
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public Entry fromAnswers(ToIntFunction<String> ask, ZonedDateTime now) {
        int played = ask.applyAsInt("Played:");
        int percent = ask.applyAsInt("Win %:");
        int streak = ask.applyAsInt("Current streak:");
        int longest = ask.applyAsInt("Max streak:");
        List<Integer> wins = new ArrayList<>();
        for (int tries = 1; tries <= Rules.STANDARD.tries(); tries++) {
            wins.add(ask.applyAsInt("Guess distribution, bar " + tries + ":"));
        }
        ImportedFigures balance = new ImportedFigures(played, wins, streak, longest);
        balance.check();

        // The page shows a whole percentage, which may have been rounded either way.
        double exactPercent = 100.0 * balance.won() / Math.max(1, played);
        if (Math.abs(exactPercent - percent) >= 1) {
            throw ImportedFigures.contradiction(Text.count(balance.won(), "win") + " in " + Text.count(played, "game")
                    + " is not " + percent + "%");
        }
        return entry(balance, now.toLocalDate().minusDays(1), now);
    }

    private static Entry entry(ImportedFigures balance, LocalDate endOfStreak, ZonedDateTime now) {
        if (!COUNTS.contains(balance.played())) {
            throw Problem.failure("it can have at most " + COUNTS.max() + " games");
        }
        return balance.entry(endOfStreak, now);
    }

    @Override
    public Optional<String> described(Entry entry) {
        if (!entry.kind().equals(EntryKinds.IMPORTED)) {
            return Optional.empty();
        }
        ImportedFigures balance = ImportedFigures.restore(entry);
        String dailies = Text.count(balance.played(), "daily", "dailies");
        return Optional.of("an opening balance of " + dailies + ", " + balance.won() + " won, with a streak of "
                + balance.streak() + " up to " + entry.date());
    }
}
