package terminalwordle.screen;

import java.util.List;
import java.util.Optional;
import terminalwordle.play.ScrabbleGame;
import terminalwordle.play.ScrabbleWording;
import terminalwordle.play.Wording;
import terminalwordle.scrabble.Hand;
import terminalwordle.scrabble.Round;
import terminalwordle.scrabble.Tiles;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.words.Dice;

/**
 * A series of Scrabble hands being played.
 *
 * @param rack the tiles in hand, in the order that they are shown
 * @param choosing whether the player has asked to substitute, and has yet to name the letter
 * @param best the best play of a finished hand, once it has been found
 */
record ScrabbleScreen(
        ScrabbleGame game, String rack, String typed, boolean choosing, long verdictAt, Optional<Hand> best)
        implements Screen {

    static ScrabbleScreen of(ScrabbleGame game, Scene scene) {
        long verdictAt = game.round().phase() == Round.Phase.DONE ? scene.now() : Scene.LONG_AGO;
        return new ScrabbleScreen(game, game.round().hand().tiles(), "", false, verdictAt, Optional.empty());
    }

    private ScrabbleScreen arranged(String newRack, String newTyped) {
        return new ScrabbleScreen(game, newRack, newTyped, choosing, verdictAt, best);
    }

    @Override
    public Next update(KeyEvent key, Model model) {
        if (Typing.is(key, ' ')) {
            StringBuilder shuffled = new StringBuilder();
            for (int place : new Dice(model.scene().now() + rack.hashCode()).permutation(rack.length())) {
                shuffled.append(rack.charAt(place));
            }
            return Next.of(model.showing(arranged(shuffled.toString(), typed)));
        }
        return switch (game.round().phase()) {
            case OFFERING_SUBSTITUTION -> choosing ? chooseLetter(key, model) : offerSubstitution(key, model);
            case PLAYING -> play(key, model);
            case OFFERING_REPLAY ->
                Typing.is(key, 'y') || Typing.is(key, 'n')
                        ? moved(game.replay(Typing.is(key, 'y')), "", model)
                        : Typing.notYesOrNo(key, model);
            case DONE ->
                game.over()
                        ? playAgain(key, model)
                        : key == Key.ENTER ? moved(game.deal(model.scene().lexicon()), "", model) : Next.of(model);
        };
    }

    private Next offerSubstitution(KeyEvent key, Model model) {
        if (Typing.is(key, 'y')) {
            return Next.of(model.showing(new ScrabbleScreen(game, rack, typed, true, verdictAt, best)));
        }
        return Typing.is(key, 'n') ? keepingOrder(game.keepTiles(), rack, "", model) : Typing.notYesOrNo(key, model);
    }

    private Next chooseLetter(KeyEvent key, Model model) {
        if (!(key instanceof KeyEvent.Typed)) {
            return Next.of(model.showing(new ScrabbleScreen(game, rack, typed, !Key.erases(key), verdictAt, best)));
        }
        String letter = Typing.text(key);
        if (!game.round().canSubstitute(letter)) {
            return Next.of(model.refusing(ScrabbleWording.cannotSubstitute(letter)));
        }
        ScrabbleGame changed = game.substitute(letter.charAt(0));
        return moved(
                changed,
                ScrabbleWording.substituted(letter.charAt(0), game.round().tiles(), changed.round()),
                model);
    }

    private Next play(KeyEvent key, Model model) {
        if (Typing.is(key, '.')) {
            return Next.of(model.opening(Menu.confirm(
                    "End this hand?",
                    sure -> moved(game.endGo(sure.scene().lexicon().dictionary()), "", sure))));
        }
        if (key != Key.ENTER) {
            return Next.of(model.showing(arranged(rack, Typing.edit(typed, key, word -> Tiles.holds(rack, word)))));
        }
        Optional<String> refusal =
                typed.isEmpty() ? Optional.of("Type a word, or . to end the hand") : game.refusal(typed);
        if (refusal.isPresent()) {
            return Next.of(model.refusing(refusal.get()));
        }
        ScrabbleGame played = game.play(typed, model.scene().lexicon().dictionary());
        return keepingOrder(
                played,
                Tiles.without(rack, typed),
                ScrabbleWording.played(played.round().hand()),
                model);
    }

    private static Next keepingOrder(ScrabbleGame changed, String order, String note, Model model) {
        return Next.moved(model.noting(note), of(changed, model.scene()).arranged(order, ""));
    }

    private static Next moved(ScrabbleGame changed, String note, Model model) {
        return keepingOrder(changed, changed.round().hand().tiles(), note, model);
    }

    @Override
    public Next hint(Model model) {
        return Next.of(model.noting(Wording.NO_HINTS));
    }

    @Override
    public List<Effect> questions() {
        return game.round().phase() == Round.Phase.DONE
                ? List.of(new Effect.Ask(Effect.Topic.BEST_PLAY, game))
                : List.of();
    }

    @Override
    public Screen answered(Answer answer, Scene scene) {
        return answer instanceof Answer.BestPlay found
                ? new ScrabbleScreen(game, rack, typed, choosing, verdictAt, Optional.of(found.hand()))
                : this;
    }

    @Override
    public void view(Canvas canvas, Model model) {
        new ScrabbleView(this, canvas, model).draw();
    }
}
