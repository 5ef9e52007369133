package terminalwordle.engine;

import java.util.Optional;
import java.util.OptionalLong;
import terminalwordle.store.Settings;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

/** A game to be played. */
public interface Request {
    /** The saved game if there is one, else a new deal, or first a question. */
    Step open(GameFactory factory, Settings settings);

    /** What the game takes from the player's answer file, if there is one. */
    default Optional<WordFile.Reading> reading(WordLists words) {
        return Optional.empty();
    }

    /** The seed after a given one, wrapping round to zero. */
    static OptionalLong following(OptionalLong seed) {
        return seed.isPresent() ? OptionalLong.of((seed.getAsLong() + 1) & Long.MAX_VALUE) : seed;
    }
}
