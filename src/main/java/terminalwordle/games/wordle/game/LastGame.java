package terminalwordle.games.wordle.game;

import java.util.List;
import java.util.Optional;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Reviewable;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Choice;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.words.WordLists;

/** The Wordle that the player finished last, and the choices that review it, share it and send it to a friend. */
public final class LastGame {
    public static final Choice REVIEW = new Choice.WorkOut(LastGame::review);
    public static final Choice SHARE = new Choice.WorkOut(LastGame::share);
    public static final Choice CHALLENGE = new Choice.WorkOut(LastGame::challenge);

    private LastGame() {}

    /** Line mode has no links to follow, so its review opens a guess by the number that follows the command. */
    public static Choice reviewInLines(List<String> arguments) {
        return new Choice.WorkOut(session -> new Choice.Read(reviewInLines(arguments, session)));
    }

    private static Report reviewInLines(List<String> arguments, Session session) {
        Reviewable game = find(session);
        if (arguments.isEmpty()) {
            return game.review(wordsOfTheGame(session), BoardGameSays.HOW_TO_OPEN_A_GUESS);
        }
        return game.reviewOfMove(arguments.get(0), wordsOfTheGame(session));
    }

    private static Choice review(Session session) {
        return new Choice.Read(find(session).review(wordsOfTheGame(session), Message.NONE));
    }

    private static Choice share(Session session) {
        return Choice.sharing(find(session).shareText(), session);
    }

    private static Choice challenge(Session session) {
        return Choice.sharing(find(session).invitation(), session);
    }

    /** This run's lists may hold a lesson's words, which have nothing to do with a game from the record. */
    private static WordLists wordsOfTheGame(Session session) {
        return ofThisRun(session).isPresent() ? session.words() : WordLists.builtIn();
    }

    private static Optional<Reviewable> ofThisRun(Session session) {
        return session.remembered().flatMap(Game::reviewable);
    }

    /** A game of this run comes before the record, which holds nothing that was played on a word file. */
    private static Reviewable find(Session session) {
        Optional<Reviewable> ofThisRun = ofThisRun(session);
        if (ofThisRun.isPresent()) {
            return ofThisRun.get();
        }
        Optional<Puzzle> recorded = WordleScoreboard.of(session.record()).lastPuzzle();
        if (recorded.isEmpty()) {
            throw Problem.failure(BoardGameSays.NOTHING_FINISHED);
        }
        return FinishedWordle.of(recorded.get());
    }
}
