package terminalwordle.games.wordle.record.imported;

import java.time.LocalDate;
import java.util.Optional;
import terminalwordle.engine.statistics.WebFigures;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/**
 * What the player is told of some {@link ImportedFigures}.
 *
 * @param streakEnd the last day of the current streak, if there is one
 */
record ImportedSummary(int games, int won, int longest, int streak, Optional<LocalDate> streakEnd)
        implements WebFigures.Summary {

    static ImportedSummary of(ImportedFigures figures) {
        Optional<LocalDate> streakEnd = Optional.empty();
        if (figures.streak() > 0) {
            streakEnd = Optional.of(figures.lastDay());
        }
        return new ImportedSummary(figures.played(), figures.won(), figures.longest(), figures.streak(), streakEnd);
    }

    @Override
    public Message described() {
        if (streakEnd.isPresent()) {
            return ImportedSays.WITH_A_CURRENT_STREAK.with(
                    As.count(games), As.count(won), As.count(longest), As.count(streak), As.date(streakEnd.get()));
        }
        if (longest > 0) {
            return ImportedSays.WITH_A_PAST_STREAK.with(As.count(games), As.count(won), As.count(longest));
        }
        return ImportedSays.WITH_NO_STREAK.with(As.count(games), As.count(won));
    }
}
