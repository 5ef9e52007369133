package terminalwordle.games.scrabble;

import java.util.Optional;
import terminalwordle.base.Dice;
import terminalwordle.engine.Choice;
import terminalwordle.engine.Game;
import terminalwordle.engine.Job;
import terminalwordle.engine.JobResult;
import terminalwordle.engine.Move;
import terminalwordle.engine.Session;
import terminalwordle.games.scrabble.rules.Round;
import terminalwordle.games.scrabble.rules.Strategies;
import terminalwordle.games.scrabble.rules.Tiles;
import terminalwordle.screen.Choices;
import terminalwordle.screen.Model;
import terminalwordle.screen.Next;
import terminalwordle.screen.Screen;
import terminalwordle.screen.widgets.Canvas;
import terminalwordle.screen.widgets.Environment;
import terminalwordle.screen.widgets.Typing;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.words.Dictionary;

/**
 * A series of Scrabble hands being played.
 *
 * @param rack the tiles in hand, in the order that they are shown
 */
record ScrabbleScreen(ScrabbleGame game, String rack, String typed, long verdictAt, Optional<Recap> recap)
        implements Screen {
    /** What takes the dictionary to tell: the computer's words as they may be shown, and a finished hand's best play. */
    record Recap(String computer, String best) implements JobResult {}

    static ScrabbleScreen of(ScrabbleGame game, Environment environment) {
        long verdictAt = game.stage() == Game.Stage.PLAYING ? Environment.LONG_AGO : environment.now();
        return new ScrabbleScreen(game, game.round().hand().tiles(), "", verdictAt, Optional.empty());
    }

    private ScrabbleScreen arranged(String newRack, String newTyped) {
        return new ScrabbleScreen(game, newRack, newTyped, verdictAt, recap);
    }

    @Override
    public Next update(KeyEvent key, Model model) {
        if (Typing.is(key, ' ')) {
            StringBuilder shuffled = new StringBuilder();
            for (int place : new Dice(model.now() + rack.hashCode()).permutation(rack.length())) {
                shuffled.append(rack.charAt(place));
            }
            return Next.of(model.showing(arranged(shuffled.toString(), typed)));
        }
        if (game.over() || game.question().isPresent()) {
            return answer(key, model);
        }
        if (game.stage() == Game.Stage.BETWEEN_PARTS) {
            return key == Key.ENTER ? Next.playing(Move.Basic.NEXT, model) : Next.of(model);
        }
        if (!game.choosing()) {
            return layTiles(key, model);
        }
        Move move = Key.erases(key) ? new Move.Answer(false) : new Move.Enter(Typing.text(key));
        return Key.erases(key) || key instanceof KeyEvent.Typed ? Next.playing(move, model) : Next.of(model);
    }

    private Next layTiles(KeyEvent key, Model model) {
        if (Typing.is(key, '.')) {
            return Choices.act(new Choice.Confirm("End this hand?", new Choice.Play(ScrabbleGame.END_HAND)), model);
        }
        if (key != Key.ENTER) {
            return Next.of(model.showing(arranged(rack, Typing.edit(typed, key, word -> Tiles.holds(rack, word)))));
        }
        return typed.isEmpty()
                ? Next.of(model.refusing("Type a word, or . to end the hand"))
                : Next.playing(new Move.Enter(typed), model);
    }

    /** The tiles keep the player's order for as long as they are the same ones. */
    @Override
    public Model moved(Move move, Game moved, Model model) {
        ScrabbleScreen next = of((ScrabbleGame) moved, model.environment());
        String left = Tiles.without(rack, Tiles.without(rack, next.rack));
        return model.showing(left.length() == next.rack.length() ? next.arranged(left, "") : next);
    }

    @Override
    public Optional<Job> job() {
        boolean wanted = game.round().computer().isPresent() || game.stage() != Game.Stage.PLAYING;
        return wanted && recap.isEmpty()
                ? Optional.of(
                        new Job("recap " + game.id().text() + " " + game.turns().size(), this::recap))
                : Optional.empty();
    }

    private JobResult recap(Session session) {
        Dictionary dictionary = session.words().everyWord();
        Round round = game.round();
        return new Recap(
                round.computer()
                        .map(hand -> ScrabbleWording.scores(hand, word -> ScrabbleWording.offered(word, dictionary)))
                        .orElse(""),
                game.stage() == Game.Stage.PLAYING
                        ? ""
                        : ScrabbleWording.best(Strategies.best(round.tiles(), dictionary), dictionary));
    }

    @Override
    public Screen received(JobResult result, Environment environment) {
        return new ScrabbleScreen(game, rack, typed, verdictAt, Optional.of((Recap) result));
    }

    @Override
    public void view(Canvas canvas, Model model) {
        new ScrabbleView(this, canvas, model).draw();
    }
}
