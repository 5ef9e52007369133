package terminalwordle.engine;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import terminalwordle.base.Dice;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.Store;
import terminalwordle.words.WordLists;

/** One run of the program: where a front end gets its games, and sends its moves. */
public final class Session {
    /** The game as it was left, what that reveals, and what follows it. */
    public record Restart(Game left, String note, Step next) {}

    private final Catalogue catalogue;
    private final Store store;
    private final WordLists words;
    private final Supplier<ZonedDateTime> clock;
    private final boolean piped;
    private final SavedGames saved;
    private final GameFactory factory;

    // Jobs read these two from another thread.
    private volatile Settings settings;
    private volatile Optional<Game> reviewable = Optional.empty();

    public Session(
            Catalogue catalogue,
            Store store,
            WordLists words,
            Settings settings,
            Supplier<ZonedDateTime> clock,
            Dice dice,
            boolean piped) {
        this.piped = piped;
        this.catalogue = catalogue;
        this.store = store;
        this.words = words;
        this.settings = settings;
        this.clock = clock;
        saved = new SavedGames(store, clock, !words.own());
        factory = new GameFactory(catalogue, store, saved, words, clock, dice);
    }

    /** Whether a script may be reading, and so expects what it has always got. */
    public boolean piped() {
        return piped;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public WordLists words() {
        return words;
    }

    public Settings settings() {
        return settings;
    }

    public ZonedDateTime now() {
        return clock.get();
    }

    /** The game in play learns of it through {@link Move.SettingChanged}. */
    public void configure(Setting<?> setting, String choice) {
        settings = settings.with(setting, choice);
        store.saveSetting(setting, choice);
        factory.noteChange(setting);
    }

    public Step open(Request request) {
        Step step = request.open(factory, settings);
        if (step instanceof Game game) {
            store.releaseSlotsBut(game.slot());
            noteIfReviewable(game);
        }
        return step;
    }

    /** Plays a move, saves the game, and records whatever the move has finished. */
    public Outcome play(Game game, Move move) {
        Outcome outcome = game.play(move, words, settings);
        if (outcome instanceof Outcome.Accepted accepted && accepted.game() != game) {
            saved.save(accepted.game());
            noteIfReviewable(accepted.game());
        }
        return outcome;
    }

    /** Lets go of a game and opens its sequel. One that is at stake is given up. */
    public Restart restart(Game game) {
        if (game.atStake() && play(game, Move.Basic.ABANDON) instanceof Outcome.Accepted left) {
            return new Restart(left.game(), left.note(), open(left.game().sequel()));
        }
        if (!game.over()) {
            saved.discard(game);
        }
        return new Restart(game, "", open(game.sequel()));
    }

    private void noteIfReviewable(Game game) {
        reviewable = game.reviewable().isPresent() ? game.reviewable() : reviewable;
    }

    /** The last game of this run that can be reviewed and shared. */
    public Optional<Game> reviewable() {
        return reviewable;
    }

    /** Reads the whole record, so it is kept off the way to the first frame. */
    public Statistics statistics() {
        return factory.statistics();
    }

    /** Makes a last try at whatever could not be recorded, and frees the saved games for other windows. */
    public void close() {
        store.record(List.of());
        store.releaseSlotsBut("");
    }

    /** What the store has had to say since the last call. */
    public List<String> notices() {
        return store.notices().take();
    }
}
