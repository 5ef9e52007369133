package terminalwordle.games.wordle.record.imported;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.statistics.WebFigures;
import terminalwordle.games.wordle.puzzle.EntryKinds;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.Problem;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Versions;

/** Reads {@link ImportedFigures} from what the web game keeps in the browser, or from what its statistics page shows. */
public final class WebStatistics implements WebFigures {
    @Override
    public Entry fromJson(Object json, BooleanSupplier includesToday, ZonedDateTime now) {
        StatisticsFinder finder = new StatisticsFinder(json);
        WebSet set = finder.latest()
                .orElseThrow(
                        () -> Problem.failure(
                                Raw.of(
                                        "its JSON has no \"guesses\" and no \"winDistribution\", so it holds no statistics of the web game")));
        LocalDate today = now.toLocalDate();
        ImportedFigures figures = set.figures(today);
        LocalDate lastDay = knownLastDay(set, figures, today)
                .or(() -> finder.lastGame(now.getZone()))
                .orElseGet(() -> askedLastDay(includesToday, today));
        // A player who has flown west may have won a day that has not begun here.
        LocalDate notAfterToday = Collections.min(List.of(lastDay, today));
        return figures.upTo(notAfterToday).entry(now);
    }

    @Override
    public int gamesLeftOut(Object json) {
        return new StatisticsFinder(json).latest().map(WebSet::gamesLeftOut).orElse(0);
    }

    private static Optional<LocalDate> knownLastDay(WebSet set, ImportedFigures figures, LocalDate today) {
        Optional<LocalDate> lastWin = set.lastWin();
        if (figures.streak() > 0) {
            return lastWin;
        }
        if (set.lastGame().isPresent()) {
            return set.lastGame();
        }
        // Only today's loss can have ended a streak that was alive yesterday.
        boolean wonLately = lastWin.isPresent() && !lastWin.get().isBefore(today.minusDays(1));
        if (wonLately) {
            return Optional.of(today);
        }
        return Optional.empty();
    }

    /** Today's game must not count a second time when it is logged. */
    private static LocalDate askedLastDay(BooleanSupplier includesToday, LocalDate today) {
        if (includesToday.getAsBoolean()) {
            return today;
        }
        return today.minusDays(1);
    }

    @Override
    public Entry fromAnswers(ToIntFunction<String> ask, BooleanSupplier includesToday, ZonedDateTime now) {
        int played = ask.applyAsInt("Played:");
        int percent = ask.applyAsInt("Win %:");
        int streak = ask.applyAsInt("Current streak:");
        int longest = ask.applyAsInt("Max streak:");
        List<Integer> wins = new ArrayList<>();
        for (int tries = 1; tries <= Rules.STANDARD.tries(); tries++) {
            wins.add(ask.applyAsInt("Guess distribution, bar " + tries + ":"));
        }
        LocalDate today = now.toLocalDate();
        ImportedFigures figures = new ImportedFigures(played, wins, streak, longest, today);
        figures.check();
        figures.checkStreakAgainstWins();
        // The page shows a whole percentage, which may have been rounded either way.
        double exactPercent = 100.0 * figures.won() / Math.max(1, played);
        if (Math.abs(exactPercent - percent) >= 1) {
            throw ImportedFigures.contradiction(Text.count(figures.won(), "win") + " in " + Text.count(played, "game")
                    + " is not " + percent + "%");
        }
        return figures.upTo(askedLastDay(includesToday, today)).entry(now);
    }

    @Override
    public Entry correcting(Versions earlier, Entry correction) {
        return ImportedFigures.correcting(earlier, correction);
    }

    @Override
    public Optional<Summary> in(List<Entry> entries) {
        Optional<Entry> entry = entries.stream()
                .filter(each -> each.kind().equals(EntryKinds.IMPORTED))
                .findFirst();
        try {
            return entry.map(ImportedFigures::restore)
                    .map(figures -> new Summary(figures.played(), Raw.of(figures.described())));
        } catch (Problem nonsense) {
            return Optional.empty();
        }
    }
}
