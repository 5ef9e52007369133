package terminalwordle.games.wordle.review;

import terminalwordle.bridge.Raw;
import terminalwordle.messages.Message;

/** The habits that cost tries. One is named only for a guess that really did cost some, and that the coach's avoids. */
public enum Slip {
    GRAY_AGAIN("using a gray letter again"),
    YELLOW_UNMOVED("leaving a yellow letter where it was"),
    ONE_BY_ONE("guessing one by one among words that differ in one letter"),
    KNOWN_LETTER("spending a place on a letter that is already green"),
    NO_CHANCE("playing a word that cannot win, when one that could is better"),
    LONG_SHOT("trying an unlikely word before a likely one"),
    DOUBLE_LETTER("doubling a letter while there are new ones to try");

    private final String habit;

    Slip(String habit) {
        this.habit = habit;
    }

    public Message habit() {
        return Raw.of(habit);
    }
}
