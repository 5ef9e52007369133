package terminalwordle.games.hangman;

import java.util.List;
import terminalwordle.base.Report;
import terminalwordle.engine.Game;
import terminalwordle.engine.Job;
import terminalwordle.engine.JobResult;
import terminalwordle.engine.Move;
import terminalwordle.engine.Session;
import terminalwordle.screen.Model;
import terminalwordle.screen.Next;
import terminalwordle.screen.Screen;
import terminalwordle.screen.Waiting;
import terminalwordle.screen.widgets.Canvas;
import terminalwordle.screen.widgets.Environment;
import terminalwordle.screen.widgets.Typing;
import terminalwordle.terminal.KeyEvent;

/** A game of Hangman being played: one key is one guess. */
record HangmanScreen(HangmanGame game, long verdictAt) implements Screen {
    static HangmanScreen of(HangmanGame game, Environment environment) {
        return new HangmanScreen(game, game.over() ? environment.now() : Environment.LONG_AGO);
    }

    @Override
    public Next update(KeyEvent key, Model model) {
        if (game.over()) {
            return answer(key, model);
        }
        return key instanceof KeyEvent.Typed ? Next.playing(new Move.Enter(Typing.text(key)), model) : Next.of(model);
    }

    @Override
    public Model moved(Move move, Game moved, Model model) {
        HangmanScreen next = of((HangmanGame) moved, model.environment());
        Model shown = (moved.over() ? model.noting("") : model).showing(next);
        return next.game.justHinted() ? shown.opening(new Waiting(new Job("matches", next::matches))) : shown;
    }

    private JobResult matches(Session session) {
        List<String> matches =
                HangmanWording.matches(game.hangman(), session.words().everyWord(), Integer.MAX_VALUE);
        return new JobResult.Reading(Report.paragraphs("Hint", matches.toArray(String[]::new)));
    }

    @Override
    public boolean takesSymbols() {
        return true;
    }

    @Override
    public void view(Canvas canvas, Model model) {
        new HangmanView(game, canvas, model).draw();
    }
}
