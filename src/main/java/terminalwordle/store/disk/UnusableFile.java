package terminalwordle.store.disk;

import java.io.IOException;
import terminalwordle.messages.Message;
import terminalwordle.messages.Voice;

/** The program's own reason for not reading or writing a file. {@link TextFiles#cause} tells it like any other. */
public final class UnusableFile extends IOException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    /** The reason starts in lower case, and has no full stop. */
    public UnusableFile(Message reason) {
        this.reason = reason;
    }

    Message reason() {
        return reason;
    }

    /** Only a programmer reads this, in a test that has failed. */
    @Override
    public String getMessage() {
        return Voice.USUAL.say(reason);
    }
}
