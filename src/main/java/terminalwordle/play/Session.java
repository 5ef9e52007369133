package terminalwordle.play;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.Store;
import terminalwordle.wordle.Difficulty;
import terminalwordle.words.Dice;
import terminalwordle.words.Problem;

/** One run of the program: where a front end gets its games, and sends what should outlast them. */
public final class Session {
    private final Store store;
    private final Lexicon lexicon;
    private final Supplier<ZonedDateTime> clock;
    private final Keeper keeper;
    private final Opener opener;
    private Settings settings;
    private boolean handSizeChanged;
    private volatile Optional<Puzzle> finished = Optional.empty();

    public Session(Store store, Lexicon lexicon, Settings settings, Supplier<ZonedDateTime> clock, Dice dice) {
        this.store = store;
        this.lexicon = lexicon;
        this.settings = settings;
        this.clock = clock;
        keeper = new Keeper(store, clock, !lexicon.own());
        opener = new Opener(store, keeper, lexicon, clock, dice);
    }

    public static Difficulty difficulty(Settings settings) {
        return switch (settings.get(Setting.HARD)) {
            case "on" -> Difficulty.HARD;
            case "strict" -> Difficulty.STRICT;
            default -> Difficulty.NORMAL;
        };
    }

    public Lexicon lexicon() {
        return lexicon;
    }

    public Settings settings() {
        return settings;
    }

    public void configure(Setting setting, String value) {
        settings = settings.with(setting, value);
        store.saveSetting(setting, value);
        handSizeChanged |= setting == Setting.HAND_SIZE;
    }

    /** A series is followed by one of the same hand size, unless the player has changed that setting meanwhile. */
    private Request resized(Request request) {
        if (!(request instanceof Request.ForScrabble scrabble) || !handSizeChanged) {
            return request;
        }
        handSizeChanged = false;
        return scrabble.handSize().isPresent()
                ? scrabble.withHandSize(Integer.parseInt(settings.get(Setting.HAND_SIZE)))
                : scrabble;
    }

    public Opening open(Request request) {
        Opening opening = opener.open(resized(request), settings);
        if (opening instanceof Game game) {
            store.releaseSlotsBut(game.slot());
            noteIfFinished(game);
        }
        return opening;
    }

    /** Saves a game after a move, and records whatever the move has finished. */
    public void save(Game game) {
        keeper.save(game);
        noteIfFinished(game);
    }

    private void noteIfFinished(Game game) {
        if (game instanceof WordleGame wordleGame && wordleGame.puzzle().over()) {
            finished = Optional.of(wordleGame.puzzle());
        }
    }

    /** The puzzle that ended last in this run. */
    public Optional<Puzzle> finished() {
        return finished;
    }

    /** The puzzle to review or share: this run's last, or else the record's. */
    public Puzzle lastPuzzle() {
        return finished.or(() -> statistics().lastPuzzle())
                .orElseThrow(() -> Problem.failure("no game of Wordle has been finished yet"));
    }

    /** Lets go of a game so that its sequel starts afresh: one that was begun is given up, and a match ends. */
    public void leave(Game game) {
        if (game.over()) {
            return;
        }
        if (game instanceof Match match) {
            keeper.abandon(match);
        } else if (game.begun()) {
            save(game.giveUp());
        } else {
            keeper.discard(game);
        }
    }

    /** Reads the whole record, so it is kept off the way to the first frame. */
    public Statistics statistics() {
        return Statistics.of(store, today());
    }

    private LocalDate today() {
        return clock.get().toLocalDate();
    }

    /** For today's daily, the time until the next. */
    public Optional<Duration> untilNextDaily(Puzzle puzzle) {
        ZonedDateTime now = clock.get();
        boolean latest = puzzle.origin() == Puzzle.Origin.DAILY
                || (puzzle.origin().daily() && puzzle.number() == Dailies.number(now.toLocalDate()));
        return latest ? Optional.of(Dailies.untilAfter(Dailies.date(puzzle.number()), now)) : Optional.empty();
    }

    /** Loads the words and the time zone that a game will need, so that no key has to wait for them. */
    public void warmUp(Opening opening) {
        if (opening instanceof WordleGame game) {
            lexicon.load(game.puzzle().rules().length());
        } else if (opening instanceof ScrabbleGame game) {
            lexicon.load(game.round().tiles().length());
        }
        today();
    }

    /** Frees the saved games for other windows. */
    public void close() {
        store.releaseSlotsBut("");
    }

    /** What the store has had to say since the last call. */
    public List<String> notices() {
        return store.notices().take();
    }
}
