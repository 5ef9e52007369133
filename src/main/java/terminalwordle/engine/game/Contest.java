package terminalwordle.engine.game;

import java.util.Optional;
import terminalwordle.store.format.Entry;

/** A game that is won or lost. Unless it is practice, it is saved after every move and counted in the record. */
public interface Contest<G> extends Game<G> {
    GameId id();

    /** Returns the name that it is saved under. There is one for each game and variant. */
    String slot();

    /** Returns the game as one line of a file. */
    Entry entry();

    /** Tells whether the player has made a move that counts. */
    boolean begun();

    /** Tells whether every window deals it with the same id, so that it can be played only once. */
    default boolean playedOnce() {
        return false;
    }

    @Override
    default boolean offersHintAndGiveUp() {
        return stage() == Stage.PLAYING;
    }

    @Override
    default boolean atStake() {
        return begun() && !over();
    }

    @Override
    default Optional<Save> save() {
        if (id().practice()) {
            return Optional.empty();
        }
        return Optional.of(new Save(slot(), entry(), playedOnce()));
    }
}
