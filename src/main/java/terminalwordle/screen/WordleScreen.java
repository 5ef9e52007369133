package terminalwordle.screen;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import terminalwordle.play.Match;
import terminalwordle.play.Puzzle;
import terminalwordle.play.Session;
import terminalwordle.play.Tally;
import terminalwordle.play.WordleGame;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.Letters;

/**
 * A Wordle puzzle or match being played.
 *
 * @param scroll how many rows the player has scrolled back
 * @param standing the record after a finished puzzle, once it has been read
 */
record WordleScreen(WordleGame game, String typed, Moments moments, int scroll, Optional<Standing> standing)
        implements Screen {
    private static final long PAUSE_AFTER_WIN = 2500;
    private static final long PAUSE_AFTER_LOSS = 5000;
    private static final long MINUTE = 60_000;

    /** When each animation began, and when the verdict shows. */
    record Moments(long typedAt, long refusedAt, long guessedAt, long verdictAt) {}

    record Standing(Tally tally, OptionalLong nextDailyAt) {}

    static WordleScreen of(WordleGame game, Scene scene) {
        long verdictAt = game.puzzle().over() ? scene.now() : Scene.LONG_AGO;
        return new WordleScreen(
                game, "", new Moments(Scene.LONG_AGO, Scene.LONG_AGO, Scene.LONG_AGO, verdictAt), 0, Optional.empty());
    }

    Wordle wordle() {
        return game.puzzle().wordle();
    }

    WordleScreen with(WordleGame changed) {
        return new WordleScreen(changed, typed, moments, scroll, standing);
    }

    @Override
    public long verdictAt() {
        return moments.verdictAt();
    }

    boolean showsVerdict(Scene scene) {
        return wordle().over() && scene.now() >= verdictAt();
    }

    @Override
    public Next update(KeyEvent key, Model model) {
        if (key == Key.UP || key == Key.DOWN) {
            int scrolled = Math.max(
                    0, Math.min(scroll + (key == Key.UP ? 1 : -1), WordleView.firstRow(this, 0, model.scene())));
            return Next.of(model.showing(new WordleScreen(game, typed, moments, scrolled, standing)));
        }
        if (key == Key.ENTER) {
            return wordle().over() ? moveOn(model) : submit(model);
        }
        if (wordle().over()) {
            return Next.of(model);
        }
        String edited =
                Typing.edit(typed, key, row -> row.length() <= wordle().rules().length() && Letters.allLetters(row));
        long typedAt = edited.length() > typed.length() ? startOfAnimation(model) : Scene.LONG_AGO;
        Moments now = new Moments(typedAt, moments.refusedAt(), moments.guessedAt(), moments.verdictAt());
        return Next.of(model.showing(new WordleScreen(game, edited, now, 0, standing)));
    }

    private Next submit(Model model) {
        Optional<String> refusal = game.puzzle().refusal(typed, model.scene().lexicon());
        if (refusal.isPresent()) {
            Moments shaken =
                    new Moments(moments.typedAt(), startOfAnimation(model), moments.guessedAt(), moments.verdictAt());
            return Next.of(model.showing(new WordleScreen(game, typed, shaken, 0, standing))
                    .refusing(refusal.get()));
        }
        Puzzle played = game.puzzle().guess(typed);
        long revealedAt = model.scene().now() + (model.scene().animated() ? Motion.REVEAL : 0);
        Moments flipping = new Moments(
                Scene.LONG_AGO, Scene.LONG_AGO, startOfAnimation(model), played.over() ? revealedAt : Scene.LONG_AGO);
        return Next.moved(model.noting(""), new WordleScreen(game.with(played), "", flipping, 0, standing));
    }

    private static long startOfAnimation(Model model) {
        return model.scene().animated() ? model.scene().now() : Scene.LONG_AGO;
    }

    private Next moveOn(Model model) {
        if (game instanceof Match match && !match.over()) {
            Scene scene = model.scene();
            return Next.moved(
                    model.noting(""), of(match.next(scene.lexicon(), Session.difficulty(scene.settings())), scene));
        }
        return Next.of(model, new Effect.Open(game.sequel()));
    }

    @Override
    public Next hint(Model model) {
        WordleGame hinted = game.with(game.puzzle().withHint());
        return Next.of(
                model.showing(with(hinted)).noting("Thinking…"),
                new Effect.Save(hinted),
                new Effect.Ask(Effect.Topic.HINT, hinted));
    }

    @Override
    public List<Effect> questions() {
        boolean counted =
                game instanceof Puzzle && game.over() && !game.ticket().practice();
        return counted ? List.of(new Effect.Ask(Effect.Topic.STANDING, game)) : List.of();
    }

    @Override
    public Screen answered(Answer answer, Scene scene) {
        if (!(answer instanceof Answer.Standing read)) {
            return this;
        }
        OptionalLong nextDailyAt = read.untilNextDaily().isPresent()
                ? OptionalLong.of(scene.now() + read.untilNextDaily().get().toMillis())
                : OptionalLong.empty();
        return new WordleScreen(game, typed, moments, scroll, Optional.of(new Standing(read.tally(), nextDailyAt)));
    }

    /** In a match the next puzzle starts by itself, though not behind a panel. */
    @Override
    public Next tick(Model model) {
        return model.scene().now() >= nextPuzzleAt(model) ? moveOn(model) : Next.of(model);
    }

    private long nextPuzzleAt(Model model) {
        boolean waiting = wordle().over() && !game.over() && model.panels().isEmpty();
        return waiting ? verdictAt() + (wordle().won() ? PAUSE_AFTER_WIN : PAUSE_AFTER_LOSS) : Scene.NEVER;
    }

    @Override
    public long wakeAt(Model model) {
        long now = model.scene().now();
        long stillAt = Math.max(
                Math.max(moments.typedAt() + Motion.POP, moments.refusedAt() + Motion.SHAKE),
                moments.guessedAt() + Motion.REVEAL + (wordle().won() ? Motion.BOUNCE : 0));
        long untilDaily = standing.isPresent() ? standing.get().nextDailyAt().orElse(now) - now : 0;
        long countdownChanges = untilDaily > 0 ? now + (untilDaily - 1) % MINUTE + 1 : Scene.NEVER;
        return now < stillAt ? now + Motion.FRAME : Math.min(nextPuzzleAt(model), countdownChanges);
    }

    @Override
    public void view(Canvas canvas, Model model) {
        new WordleView(this, canvas, model).draw();
    }
}
