package terminalwordle.games.wordle.race;

import terminalwordle.engine.game.GameId;
import terminalwordle.engine.session.Chooser;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Question;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Step;
import terminalwordle.games.wordle.challenge.Challenge;
import terminalwordle.games.wordle.challenge.Invitation;
import terminalwordle.games.wordle.presenter.WordlePresenter;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.single.ClassicRequest;
import terminalwordle.games.wordle.single.SingleGame;

/** Asks to play a friend's challenge. It is a race if the friend's own guesses came with it. */
public record ChallengeRequest(Challenge challenge) implements Request {
    /** Returns the question that takes a friend's code, or the whole message around it. */
    public static Question askingTheCode() {
        return Question.forGame(RaceSays.WHAT_IS_THE_CODE, ChallengeRequest::answered);
    }

    /** Line mode gets a pasted message line by line, so the lines before the command only lead to the question again. */
    private static Request answered(String typed) {
        if (Invitation.comesBeforeTheCommand(typed)) {
            return session -> askingTheCode();
        }
        return new ChallengeRequest(Invitation.read(typed));
    }

    @Override
    public Step open(Session session) {
        GameId id = session.lottery().newId(Chooser.PLAYER);
        Puzzle puzzle = Puzzle.ofWord(id, Puzzle.Origin.CHALLENGE, challenge.rules(), challenge.word());
        Request sequel = ClassicRequest.of(Rules.STANDARD);
        if (challenge.guesses().isEmpty()) {
            return WordlePresenter.inPlay(new SingleGame(puzzle, sequel));
        }
        return WordlePresenter.inPlay(Race.of(puzzle, new Opponent.Friend(), challenge.guesses(), sequel));
    }
}
