package terminalwordle.terminal;

import java.io.IOException;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Voice;

/** A failure of the terminal whose reason is in our own words, and not in the system's. */
public final class TerminalFailure extends IOException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    TerminalFailure(Message reason) {
        this.reason = reason;
    }

    TerminalFailure(Message reason, Throwable cause) {
        super(cause);
        this.reason = reason;
    }

    /** Says why a terminal could not be opened or used. */
    public static Message reasonOf(IOException failure) {
        if (failure instanceof TerminalFailure ours) {
            return ours.reason;
        }
        return As.own(String.valueOf(failure.getMessage()));
    }

    /** Only a programmer reads this. */
    @Override
    public String getMessage() {
        return Voice.USUAL.say(reason);
    }
}
