package terminalwordle.games.wordle.game;

import java.util.List;
import java.util.Optional;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.record.GamesElsewhere;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.wording.WordleWording;

/**
 * The record as a puzzle leaves it.
 *
 * @param title says which games the tally counts
 * @param dailyStreak tells of the daily streak, if the player has one that this puzzle had no part in
 */
public record OwnFigures(String title, Tally tally, Optional<String> dailyStreak) {
    /** Practice has no figures, since it is not counted. */
    static Optional<OwnFigures> of(Puzzle puzzle, WordleScoreboard record) {
        Rules rules = puzzle.rules();
        if (puzzle.origin() == Puzzle.Origin.ELSEWHERE) {
            GamesElsewhere elsewhere = record.elsewhere(rules.language());
            String games = elsewhere.hasImported() ? "Imported and logged games" : "Your logged games";
            String title = titled(games, Rules.STANDARD.in(rules.language()));
            return Optional.of(new OwnFigures(title, elsewhere.all(), Optional.empty()));
        }
        if (puzzle.id().practice()) {
            return Optional.empty();
        }
        if (puzzle.origin().daily()) {
            return Optional.of(new OwnFigures(titled("Your dailies", rules), record.daily(rules), Optional.empty()));
        }
        int days = record.daily(Rules.STANDARD.in(rules.language())).currentStreak();
        Optional<String> streak = Optional.empty();
        if (days > 0) {
            streak = Optional.of("Your daily streak of " + days + " stands.");
        }
        String games = rules.absurd() ? "Your absurd games" : "All your Wordles";
        return Optional.of(new OwnFigures(titled(games, rules), record.wordle(rules), streak));
    }

    private static String titled(String games, Rules rules) {
        List<String> variant = Raw.text(WordleWording.variant(rules));
        if (variant.isEmpty()) {
            return games;
        }
        return games + ": " + String.join(", ", variant);
    }
}
