package terminalwordle.screen;

import java.time.Duration;
import java.util.Optional;
import terminalwordle.play.Coaching;
import terminalwordle.play.Puzzle;
import terminalwordle.play.Report;
import terminalwordle.play.ScrabbleGame;
import terminalwordle.play.Session;
import terminalwordle.play.Squares;
import terminalwordle.play.Statistics;
import terminalwordle.play.StatisticsReport;
import terminalwordle.play.Tally;
import terminalwordle.play.WordleGame;
import terminalwordle.scrabble.Hand;
import terminalwordle.scrabble.Strategies;
import terminalwordle.words.Problem;

/** The result of an {@link Effect.Ask}. */
sealed interface Answer {

    record Message(String text) implements Answer {}

    record Reading(Report report) implements Answer {}

    record Share(String text) implements Answer {}

    /** How a finished puzzle leaves the player's record, and for a daily how long it is until the next. */
    record Standing(Tally tally, Optional<Duration> untilNextDaily) implements Answer {}

    record Archive(Statistics statistics) implements Answer {}

    record BestPlay(Hand hand) implements Answer {}

    /** Runs on a thread of its own. */
    static Answer to(Effect.Ask question, Session session, Scene scene) {
        try {
            return switch (question.topic()) {
                case HINT -> new Message(Coaching.hint(((WordleGame) question.game()).puzzle(), session.lexicon()));
                case REVIEW ->
                    new Reading(Coaching.review(
                            session.lastPuzzle().wordle(),
                            session.lexicon(),
                            Card.innerWidth(scene.size().columns())));
                case SHARE -> new Share(Squares.of(scene.settings()).share(session.lastPuzzle()));
                case STANDING -> standing((Puzzle) question.game(), session);
                case STATISTICS -> new Reading(StatisticsReport.of(session.statistics()));
                case ARCHIVE -> new Archive(session.statistics());
                case BEST_PLAY ->
                    new BestPlay(Strategies.best(
                            ((ScrabbleGame) question.game()).round().tiles(),
                            session.lexicon().dictionary()));
            };
        } catch (Problem problem) {
            return new Message(problem.sentence());
        } catch (OutOfMemoryError e) {
            return new Message("These lists are too large for that.");
        }
    }

    private static Answer standing(Puzzle puzzle, Session session) {
        return new Standing(session.statistics().around(puzzle), session.untilNextDaily(puzzle));
    }
}
