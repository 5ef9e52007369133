package terminalwordle.games.wordle.assist;

import terminalwordle.engine.session.Session;
import terminalwordle.frontend.InPlay;
import terminalwordle.frontend.Step;
import terminalwordle.games.wordle.rules.ClueSheet;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.single.WordleRequest;

/** Asks for the assistant, with no clues yet. */
public record AssistRequest(Rules rules) implements WordleRequest {
    @Override
    public Step open(Session session) {
        Rules played = rulesInForce(session);
        requireAnswers(played, session);
        Assist assist = new Assist(
                played, ClueSheet.empty(played.boards()), session.now().toLocalDate());
        return new InPlay<>(assist, new AssistPresenter());
    }

    /** The first advice comes only after the assistant has opened, so a word file that can give none is refused now. */
    private static void requireAnswers(Rules played, Session session) {
        PlayableWords.of(session.words(), played).answers(played);
    }
}
