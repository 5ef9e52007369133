package terminalwordle.games.wordle.game;

import java.util.List;
import java.util.Optional;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.record.GamesElsewhere;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/**
 * The record as a puzzle leaves it.
 *
 * @param title says which games the tally counts
 * @param dailyStreak tells of the daily streak, if the player has one that this puzzle had no part in
 */
public record OwnFigures(Message title, Tally tally, Optional<Message> dailyStreak) {
    /** Practice has no figures, since it is not counted. */
    static Optional<OwnFigures> of(Puzzle puzzle, WordleScoreboard record) {
        Rules rules = puzzle.rules();
        if (puzzle.origin() == Puzzle.Origin.ELSEWHERE) {
            GamesElsewhere elsewhere = record.elsewhere(rules.language());
            Message games =
                    elsewhere.hasImported() ? BoardGameSays.IMPORTED_AND_LOGGED_GAMES : BoardGameSays.LOGGED_GAMES;
            Message title = titled(games, Rules.STANDARD.in(rules.language()));
            return Optional.of(new OwnFigures(title, elsewhere.all(), Optional.empty()));
        }
        if (puzzle.id().practice()) {
            return Optional.empty();
        }
        if (puzzle.origin().daily()) {
            return Optional.of(
                    new OwnFigures(titled(BoardGameSays.DAILIES, rules), record.daily(rules), Optional.empty()));
        }
        int days = record.daily(Rules.STANDARD.in(rules.language())).currentStreak();
        Optional<Message> streak = Optional.empty();
        if (days > 0) {
            streak = Optional.of(BoardGameSays.DAILY_STREAK_STANDS.with(As.count(days)));
        }
        Message games = rules.absurd() ? BoardGameSays.ABSURD_GAMES : BoardGameSays.ALL_GAMES;
        return Optional.of(new OwnFigures(titled(games, rules), record.wordle(rules), streak));
    }

    private static Message titled(Message games, Rules rules) {
        List<Message> variant = WordleWording.variant(rules);
        if (variant.isEmpty()) {
            return games;
        }
        return BoardGameSays.GAMES_OF_A_VARIANT.with(games, As.commas(variant));
    }
}
