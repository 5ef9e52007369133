package terminalwordle.games.wordle.coach;

import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/** How much of a long list of words a report names. */
public enum Listing {
    FIRST_FEW,
    IN_FULL;

    /** A long list would push the rest of a report off a terminal, but a pipe has room for it. */
    public static Listing forReader(Audience reader) {
        return reader == Audience.PERSON ? FIRST_FEW : IN_FULL;
    }

    public Message of(List<Message> words, int few) {
        return switch (this) {
            case FIRST_FEW -> As.firstFew(words, few);
            case IN_FULL -> As.commas(words);
        };
    }
}
