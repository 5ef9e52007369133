package terminalwordle.games.wordle.screen;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.engine.daily.Dailies;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Wording;
import terminalwordle.frontend.Awaited;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.Reaction;
import terminalwordle.frontend.Screen;
import terminalwordle.games.wordle.game.Ending;
import terminalwordle.games.wordle.game.Rival;
import terminalwordle.games.wordle.game.WordleGame;
import terminalwordle.games.wordle.past.WordleHistory;
import terminalwordle.games.wordle.puzzle.WordleSettings;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.widgets.Canvas;
import terminalwordle.widgets.Keyboard;
import terminalwordle.widgets.Remarks;
import terminalwordle.widgets.Scene;
import terminalwordle.widgets.Typing;

/**
 * A game on a Wordle board, as it is being played on the full screen.
 *
 * @param scroll how many rows the player has scrolled back
 * @param findings what has been worked out in the background
 */
public record WordleScreen(WordleGame game, Draft draft, Moments moments, int scroll, Findings findings)
        implements Screen<WordleGame> {
    /** This is long enough to read a word's meaning. Enter cuts it short. */
    private static final long PAUSE_BETWEEN_WORDS = 6000;

    private static final long SECOND = 1000;

    public static WordleScreen of(WordleGame game, Scene scene) {
        long verdictAt = game.puzzle().over() ? scene.now() : Scene.LONG_AGO;
        return new WordleScreen(game, Draft.EMPTY, Moments.of(Scene.LONG_AGO, verdictAt), 0, Findings.about(game));
    }

    Optional<Ending> ending() {
        return findings.ending().value();
    }

    Wordle wordle() {
        return game.puzzle().wordle();
    }

    @Override
    public long verdictAt() {
        return moments.verdictAt();
    }

    boolean showsVerdict(long now) {
        return wordle().over() && now >= verdictAt();
    }

    /** Returns how many rows have turned over completely. */
    int revealedRows(long now) {
        int rows = wordle().guesses().size();
        boolean lastIsTurning = now < moments.guessedAt() + Motion.REVEAL;
        return lastIsTurning ? rows - 1 : rows;
    }

    /** A board does not look solved until its winning row has turned over. */
    boolean showsSolved(List<Clue> clues, long now) {
        return !clues.isEmpty() && Lists.last(clues).solved() && clues.size() <= revealedRows(now);
    }

    /** Returns how many rows a layout has no room for, which is how far the player can scroll back. */
    int overflow(WordleLayout layout) {
        return Math.max(0, rowsInUse() - layout.rows());
    }

    /** The row that is being typed counts too, and so does the whole of a rival's board once that shows. */
    int rowsInUse() {
        int guesses = wordle().guesses().size();
        if (!wordle().over()) {
            return guesses + 1;
        }
        Optional<Rival> rival = game.rival();
        if (rival.isPresent()) {
            return Math.max(guesses, rival.get().wordle().guesses().size());
        }
        return guesses;
    }

    @Override
    public Reaction<WordleGame> keyPressed(KeyEvent key, Scene scene) {
        if (key == Key.UP) {
            return scrollTo(scroll + 1, scene);
        }
        if (key == Key.DOWN) {
            return scrollTo(scroll - 1, scene);
        }
        if (key == Key.ENTER) {
            return enter();
        }
        if (wordle().over()) {
            return useShortcut(key);
        }
        if (key == Key.F3 && game.askedCard().isPresent()) {
            return Reaction.play(Move.Basic.GIVE_UP);
        }
        return type(key, scene);
    }

    private Reaction<WordleGame> scrollTo(int wanted, Scene scene) {
        Optional<WordleLayout> layout =
                LayoutChooser.of(this, new Canvas(scene), scene.settings()).fitting();
        int furthest = layout.map(this::overflow).orElse(0);
        int scrolled = Math.max(0, Math.min(wanted, furthest));
        return Reaction.show(new WordleScreen(game, draft, moments, scrolled, findings));
    }

    private Reaction<WordleGame> enter() {
        if (game.over()) {
            return Reaction.choose(Choice.Standard.RESTART);
        }
        if (wordle().over()) {
            return Reaction.play(Move.Basic.NEXT);
        }
        return Reaction.play(new Move.Enter(draft.letters()));
    }

    /** Once the puzzle is over, letters are no longer typed, and some of them act on the finished game. */
    private Reaction<WordleGame> useShortcut(KeyEvent key) {
        if (Typing.is(key, 'c') && game.challengeable()) {
            return Reaction.choose(WordleHistory.challenge());
        }

        if (Typing.is(key, 'm') && hasMeaningsToOpen()) {
            Message[] meanings = ending().orElseThrow().meanings().toArray(Message[]::new);
            return Reaction.choose(new Choice.Read(Report.paragraphs(WordleScreenSays.MEANINGS, meanings)));
        }
        if (game.coached()) {
            return WordleHistory.lastGame().keyAtTheEnd(key);
        }
        return Reaction.none();
    }

    /** The meanings of several words may not fit the ending, so they have a page of their own. */
    boolean hasMeaningsToOpen() {
        return wordle().boards().size() > 1
                && ending().isPresent()
                && !ending().get().meanings().isEmpty();
    }

    private Reaction<WordleGame> type(KeyEvent key, Scene scene) {
        Rules rules = wordle().rules();
        Optional<Message> lacked = Wording.lackedLetter(Typing.asTyped(key), rules.language());
        if (lacked.isPresent()) {
            return Reaction.refuse(lacked.get());
        }
        if (standsThereAlready(key, scene)) {
            return Reaction.none();
        }
        Draft edited = drafting(scene) ? draft.drafted(key, game) : draft.typed(key, game);
        boolean letterTyped =
                !Typing.text(key).isEmpty() && edited.cursor() > row(scene).cursor();
        long typedAt = letterTyped ? startOfAnimation(scene) : Scene.LONG_AGO;
        Findings known = findings;
        if (!edited.letters().equals(draft.letters())) {
            known = findings.forRow(edited.letters(), game);
        }
        return Reaction.show(new WordleScreen(game, edited, moments.withTypedAt(typedAt), 0, known));
    }

    /** A lesson's spaces and signs are on the board from the start. Between two letters, Space is a drafter's gap. */
    private boolean standsThereAlready(KeyEvent key, Scene scene) {
        if (drafting(scene) && Typing.is(key, ' ')) {
            return game.shape().hasASignBefore(draft.cursor());
        }
        boolean mayBeAnAccent =
                accentsCount() && !game.shape().hasASignBefore(row(scene).cursor());
        return key instanceof KeyEvent.Typed
                && !mayBeAnAccent
                && game.shape().withoutSigns(Typing.text(key)).isEmpty();
    }

    boolean accentsCount() {
        return game.askedCard().isPresent() && game.askedCard().get().accentsCount();
    }

    static boolean drafting(Scene scene) {
        return scene.settings().get(WordleSettings.DRAFTING);
    }

    /** Returns the row as it shows. Its gaps close if drafting has been turned off since they were left. */
    Draft row(Scene scene) {
        return drafting(scene) ? draft : Draft.of(draft.letters());
    }

    @Override
    public Screen<WordleGame> refused(Scene scene) {
        // A word that was refused for a slip is corrected, but one that is right too makes way for another.
        Draft kept = game.wantsAnotherAnswer(draft.letters()) ? Draft.EMPTY : draft;
        return new WordleScreen(game, kept, moments.withRefusedAt(startOfAnimation(scene)), 0, findings);
    }

    @Override
    public Reaction<WordleGame> moved(Move move, WordleGame moved, Scene scene) {
        if (move instanceof Move.Enter) {
            return Reaction.show(afterGuess(moved, scene));
        }
        boolean sameRow = !wordle().over() && !moved.puzzle().over();
        if (sameRow) {
            Findings known = findings;
            if (move.changes(WordleSettings.HARD)) {
                known = findings.forRow(draft.letters(), moved);
            }
            return Reaction.show(new WordleScreen(moved, draft, moments, scroll, known));
        }
        return Reaction.show(of(moved, scene));
    }

    /** If the guess has finished the puzzle, the verdict waits until the row has turned over. */
    private WordleScreen afterGuess(WordleGame played, Scene scene) {
        long revealedAt = scene.now();
        if (scene.animated()) {
            revealedAt += Motion.REVEAL;
        }
        long verdictAt = played.puzzle().over() ? revealedAt : Scene.LONG_AGO;
        return new WordleScreen(
                played, Draft.EMPTY, Moments.of(startOfAnimation(scene), verdictAt), 0, findings.afterAGuess(played));
    }

    /** When animation is off, every animation began so long ago that it is already over. */
    private static long startOfAnimation(Scene scene) {
        return scene.animated() ? scene.now() : Scene.LONG_AGO;
    }

    @Override
    public Optional<Awaited<Screen<WordleGame>>> awaited(Scene scene) {
        if (!wordle().over()) {
            return informed(findings.awaitedInPlay(), moments);
        }
        return informed(findings.awaitedAtTheEnd(), moments.withEndingAt(scene.now()));
    }

    private Optional<Awaited<Screen<WordleGame>>> informed(Optional<Awaited<Findings>> awaited, Moments then) {
        return awaited.map(job -> job.then(known -> new WordleScreen(game, draft, then, scroll, known)));
    }

    Optional<Duration> untilNextDaily(long now) {
        long elapsed = now - moments.endingAt();
        return ending().flatMap(Ending::untilNextDaily).map(wait -> wait.minusMillis(elapsed));
    }

    @Override
    public Screen<WordleGame> covered(Scene scene) {
        return new WordleScreen(game, draft, moments.withCoveredAt(scene.now()), scroll, findings);
    }

    /** The pause before the next puzzle begins anew when a panel closes, so that the verdict can be read. */
    @Override
    public long movesOnAt() {
        boolean pausing = game.movesOnByItself() && game.stage() == Game.Stage.BETWEEN_PARTS;
        if (!pausing) {
            return Scene.NEVER;
        }
        long inViewSince = Math.max(verdictAt(), moments.coveredAt());
        return inViewSince + PAUSE_BETWEEN_WORDS;
    }

    /** Tells the seconds until the next puzzle starts by itself, rounded up, if it is going to. */
    Optional<Message> countdownToTheNextWord(long now) {
        if (movesOnAt() == Scene.NEVER) {
            return Optional.empty();
        }
        long left = Math.max(1, movesOnAt() - now);
        long seconds = (left + SECOND - 1) / SECOND;
        return Optional.of(WordleScreenSays.NEXT_WORD_IN.with(As.count(seconds)));
    }

    @Override
    public long redrawAt(Scene scene) {
        long now = scene.now();
        if (now < animationsEndAt()) {
            return now + Motion.FRAME;
        }
        if (movesOnAt() != Scene.NEVER) {
            return nextWholeSecond(movesOnAt() - now, now);
        }
        Optional<Duration> unchangedFor = untilNextDaily(now).flatMap(Dailies::untilTheCountdownChanges);
        return unchangedFor.map(wait -> now + wait.toMillis()).orElse(Scene.NEVER);
    }

    private long animationsEndAt() {
        long popEnds = moments.typedAt() + Motion.POP;
        long shakeEnds = moments.refusedAt() + Motion.SHAKE;
        long revealEnds = moments.guessedAt() + Motion.REVEAL;
        if (wordle().won()) {
            revealEnds += Motion.BOUNCE;
        }
        return Math.max(Math.max(popEnds, shakeEnds), revealEnds);
    }

    /** A countdown changes whenever a whole number of seconds is left. */
    private static long nextWholeSecond(long left, long now) {
        if (left <= 0) {
            return Scene.NEVER;
        }
        return now + (left - 1) % SECOND + 1;
    }

    @Override
    public Report help(Scene scene) {
        Report help = game.help();
        if (wordle().boards().size() > 1 && Keyboard.needsSigns(new Canvas(scene))) {
            help = help.followedBy(Keyboard.ABOUT_THE_SIGNS);
        }
        if (drafting(scene)) {
            return help.followedBy(WordleScreenSays.DRAFTING_IS_ON);
        }
        return help.followedBy(WordleScreenSays.DRAFTING_IS_OFF);
    }

    /** Beside a card, a note may have been cut short. */
    @Override
    public boolean repeatsTheNoteInItsHelp() {
        return game.askedCard().isPresent();
    }

    @Override
    public boolean wantsMouse() {
        return wordle().rules().alphabet().needsItsOwnKeys();
    }

    @Override
    public void view(Canvas canvas, Scene scene, Remarks remarks) {
        new WordleView(this, canvas, scene, remarks).draw();
    }
}
