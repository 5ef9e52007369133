package terminalwordle.games.wordle.single;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import terminalwordle.engine.game.GameId;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Step;
import terminalwordle.games.wordle.presenter.WordlePresenter;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.puzzle.RulesCodec;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.Problem;

/** Asks for the daily of some date, or for today's if the date is empty. */
public record DailyRequest(Rules rules, Optional<LocalDate> date) implements WordleRequest {
    @Override
    public Step open(Session session) {
        if (session.words().own()) {
            throw Problem.usage(SingleGameSays.NO_DAILY_ON_A_WORD_FILE);
        }
        LocalDate today = session.now().toLocalDate();
        LocalDate day = date.orElse(today);
        Dailies.requireOpen(day, today);
        Rules played = rulesInForce(session);
        String slot = RulesCodec.slug("daily-" + day, played);

        Optional<SingleGame> finished = session.saved().finished(slot, SingleGame::restore);
        if (finished.isPresent()) {
            return WordlePresenter.inPlay(finished.get());
        }

        GameId id = GameId.counted(slot);
        Puzzle.Origin origin = day.equals(today) ? Puzzle.Origin.DAILY : Puzzle.Origin.ARCHIVE;
        Optional<SingleGame> saved = session.saved().resume(id, slot, SingleGame::restore);
        if (saved.isPresent()) {
            // A daily that was begun on its own date and is taken up later is no longer on time.
            Puzzle puzzle = saved.get().puzzle().withOrigin(origin);
            return WordleRequest.resumed(saved.get().with(puzzle), session, played.difficulty());
        }

        List<String> answers = session.words().in(played.language()).frozenAnswers(rules.length());
        Wordle wordle = Dailies.deal(played, answers, day);
        Puzzle puzzle = Puzzle.start(id, origin, Dailies.number(day), wordle);
        return WordlePresenter.inPlay(new SingleGame(puzzle, ClassicRequest.of(rules)));
    }
}
