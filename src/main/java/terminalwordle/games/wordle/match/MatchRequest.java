package terminalwordle.games.wordle.match;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.engine.game.GameId;
import terminalwordle.engine.session.Chooser;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Question;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Step;
import terminalwordle.games.wordle.presenter.WordlePresenter;
import terminalwordle.games.wordle.puzzle.WordleSettings;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.single.WordleRequest;
import terminalwordle.messages.Message;

/** Asks for a match. If the target is empty, the player is asked for one. */
public record MatchRequest(Rules rules, OptionalLong seed, Match.Scoring scoring, OptionalInt target)
        implements WordleRequest {
    @Override
    public Chooser chooser() {
        return Chooser.of(seed);
    }

    @Override
    public Step open(Session session) {
        GameId id = session.lottery().newId(chooser());
        Rules played = rulesInForce(session);
        Difficulty difficulty = session.settings().get(WordleSettings.HARD);
        Optional<Match> saved = session.saved().resume(id, MatchCodec.slot(played, scoring), MatchCodec::restore);
        if (saved.isPresent() && saved.get().begun()) {
            session.saved().noticeIfDifferent(target, saved.get().terms().target(), MatchSays.CONTINUING_AS_BEFORE);
            return WordleRequest.resumed(saved.get(), session, difficulty);
        }
        if (target.isEmpty()) {
            Message question = switch (scoring) {
                case WINS -> MatchSays.HOW_MANY_WINS;
                case POINTS -> MatchSays.HOW_MANY_POINTS;
            };
            return Question.number(
                    question, MatchSays.THE_TARGET, Match.TARGETS, scoring.usualTarget(), this::withTarget);
        }
        MatchTerms terms = new MatchTerms(played, session.lottery().seed(seed), scoring, target.getAsInt());
        Match match = Match.withoutPuzzles(id, terms).dealNext(session.words(), difficulty);
        return WordlePresenter.inPlay(session.saved().dealt(match));
    }

    private Request withTarget(int answer) {
        return new MatchRequest(rules, seed, scoring, OptionalInt.of(answer));
    }
}
