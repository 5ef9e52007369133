package terminalwordle.messages;

import java.util.List;
import terminalwordle.base.Typos;

/** Something that went wrong, and that the player is told in one line. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message cause;
    private final transient Message likelyMeant;
    private final boolean wrongUsage;

    private Problem(Message cause, Message likelyMeant, boolean wrongUsage) {
        this.cause = cause;
        this.likelyMeant = likelyMeant;
        this.wrongUsage = wrongUsage;
    }

    /** The player asked for something that makes no sense. The cause starts in lower case, and has no full stop. */
    public static Problem usage(Message cause) {
        return new Problem(cause, Message.NONE, true);
    }

    /** The request made sense, but a file, a list or the terminal does not allow it. */
    public static Problem failure(Message cause) {
        return new Problem(cause, Message.NONE, false);
    }

    /** Returns the same problem with a guess at the name that the player meant, if any is near to what they typed. */
    public Problem suggesting(String typed, List<String> known) {
        Message meant = Typos.likelyMeant(typed, known).map(As::quoted).orElse(Message.NONE);
        return new Problem(cause, meant, wrongUsage);
    }

    public boolean hasASuggestion() {
        return !likelyMeant.isEmpty();
    }

    /** Returns the problem as a clause, for use after the program's name or inside another message. */
    public Message line() {
        if (hasASuggestion()) {
            return ValueSays.DID_YOU_MEAN.with(cause, likelyMeant);
        }
        return cause;
    }

    /** Returns the problem as a sentence of its own, for use inside a game. */
    public Message sentence() {
        if (hasASuggestion()) {
            return As.capitalised(line());
        }
        return ValueSays.CAUSE_AS_A_SENTENCE.with(As.capitalised(cause));
    }

    public boolean wrongUsage() {
        return wrongUsage;
    }

    /** Only a programmer reads this, in a test that has failed. */
    @Override
    public String getMessage() {
        return Voice.USUAL.say(line());
    }
}
