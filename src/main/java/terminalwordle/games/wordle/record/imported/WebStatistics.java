package terminalwordle.games.wordle.record.imported;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import terminalwordle.engine.statistics.WebFigures;
import terminalwordle.games.wordle.puzzle.EntryKinds;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Versions;

/** Reads {@link ImportedFigures} from what the web game keeps in the browser, or from what its statistics page shows. */
public final class WebStatistics implements WebFigures {
    @Override
    public Entry fromJson(Object json, BooleanSupplier includesToday, ZonedDateTime now) {
        StatisticsFinder finder = new StatisticsFinder(json);
        WebSet set = finder.latest().orElseThrow(() -> Problem.failure(ImportedSays.NO_STATISTICS));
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
    public Entry fromQuestions(ToIntFunction<Message> ask, BooleanSupplier includesToday, ZonedDateTime now) {
        int played = ask.applyAsInt(ImportedSays.ASK_PLAYED);
        int percent = ask.applyAsInt(ImportedSays.ASK_PERCENT);
        int streak = ask.applyAsInt(ImportedSays.ASK_STREAK);
        int longest = ask.applyAsInt(ImportedSays.ASK_LONGEST);
        List<Integer> wins = new ArrayList<>();
        for (int tries = 1; tries <= Rules.STANDARD.tries(); tries++) {
            wins.add(ask.applyAsInt(ImportedSays.ASK_BAR.with(As.count(tries))));
        }
        LocalDate today = now.toLocalDate();
        ImportedFigures figures = new ImportedFigures(played, wins, streak, longest, today);
        figures.check();
        figures.checkStreakAgainstWins();
        // The page shows a whole percentage, which may have been rounded either way.
        double exactPercent = 100.0 * figures.won() / Math.max(1, played);
        if (Math.abs(exactPercent - percent) >= 1) {
            throw ImportedFigures.contradiction(
                    ImportedSays.WRONG_PERCENTAGE.with(As.count(figures.won()), As.count(played), As.count(percent)));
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
            return entry.map(ImportedFigures::restore).map(ImportedSummary::of);
        } catch (Problem nonsense) {
            return Optional.empty();
        }
    }
}
