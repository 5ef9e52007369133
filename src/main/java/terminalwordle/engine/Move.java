package terminalwordle.engine;

import terminalwordle.store.Setting;

/** What a player does to a game. Both front ends only turn input into moves. */
public interface Move {
    /** A guess, a letter or a word, as it was typed. */
    record Enter(String text) implements Move {}

    /** The answer to {@link Game#question}. */
    record Answer(boolean yes) implements Move {}

    record SettingChanged(Setting<?> setting) implements Move {}

    enum Basic implements Move {
        HINT,
        GIVE_UP,
        /** Goes on to the next part of a game that has several. */
        NEXT,
        /** Gives up every part that is left. Its note tells what the player would otherwise never learn. */
        ABANDON
    }
}
