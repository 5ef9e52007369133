package terminalwordle.play;

import java.time.DateTimeException;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import terminalwordle.store.Entry;
import terminalwordle.store.Store;
import terminalwordle.words.Problem;

/**
 * Keeps the game in play safe. A move is saved to its slot first and its results are recorded second, so a kill between
 * the two is mended at the next launch; a result recorded twice has the same id, and counts once.
 */
final class Keeper {
    private final Store store;
    private final Supplier<ZonedDateTime> clock;
    private final boolean reviewable;

    /** Practice on the built-in lists is {@code reviewable}: it is recorded for {@code wordle review}, and not counted. */
    Keeper(Store store, Supplier<ZonedDateTime> clock, boolean reviewable) {
        this.store = store;
        this.clock = clock;
        this.reviewable = reviewable;
    }

    /** Takes a slot, and returns the unfinished game in it. */
    Optional<Game> claim(String slot) {
        Optional<Entry> saved = store.claimSlot(slot);
        Optional<Game> game = saved.isPresent() ? restore(saved.get()) : Optional.empty();
        if (game.isEmpty()) {
            if (saved.isPresent()) {
                store.rejectSlot(slot);
            }
            return game;
        }
        if (!game.get().results().isEmpty()
                && !record(game.get().results())
                && game.get().over()) {
            // The slot is now the only trace of this game, so it must not be overwritten.
            store.releaseSlot(slot);
        }
        return game.get().over() ? Optional.empty() : game;
    }

    /** A daily stays in its slot when it is finished, whichever window finished it. */
    Optional<Game> finished(String slot) {
        for (Entry entry : store.peekSlots(slot)) {
            if (entry.result() != Entry.Result.OPEN) {
                Optional<Game> game = restore(entry);
                game.ifPresent(done -> record(done.results()));
                return game;
            }
        }
        return Optional.empty();
    }

    /** Empty for an entry that the rules cannot replay. */
    static Optional<Game> restore(Entry entry) {
        try {
            Game game = switch (entry.kind()) {
                case Puzzle.KIND -> Puzzle.restore(entry);
                case Match.KIND -> Match.restore(entry);
                case HangmanGame.KIND -> HangmanGame.restore(entry);
                case ScrabbleGame.KIND -> ScrabbleGame.restore(entry);
                default -> throw new IllegalArgumentException(entry.kind());
            };
            // This throws for a game without a deal or a real date, which would otherwise fail in the middle of play.
            game.results();
            game.entry();
            return Optional.of(game);
        } catch (IllegalArgumentException
                | IndexOutOfBoundsException
                | DateTimeException
                | ArithmeticException
                | Problem e) {
            return Optional.empty();
        }
    }

    void save(Game game) {
        if (game.ticket().practice()) {
            if (reviewable
                    && game instanceof WordleGame wordleGame
                    && !wordleGame.puzzle().wordle().guesses().isEmpty()) {
                record(wordleGame.puzzle().results());
            }
            return;
        }
        store.saveSlot(game.slot(), game.entry());
        if (record(game.results()) && game.over() && !isDaily(game)) {
            store.clearSlot(game.slot());
        }
    }

    /** Ends a match for good. Giving up, by contrast, loses only the puzzle on the board. */
    void abandon(Match match) {
        if (!match.ticket().practice() && record(match.begun() ? match.abandoned() : List.of())) {
            store.clearSlot(match.slot());
        }
    }

    /** Drops a game in which no move was made. */
    void discard(Game game) {
        if (!game.ticket().practice()) {
            store.clearSlot(game.slot());
        }
    }

    private boolean record(List<Entry> results) {
        List<Entry> dated = new ArrayList<>();
        for (Entry result : results) {
            dated.add(
                    result.date().isEmpty()
                            ? result.dated(clock.get().toLocalDate().toString())
                            : result);
        }
        return store.record(dated);
    }

    private static boolean isDaily(Game game) {
        return game instanceof Puzzle puzzle && puzzle.origin().daily();
    }
}
