package terminalwordle.terminal;

import java.util.function.Consumer;

/** The edge between the program and a terminal device. */
public interface Terminal {

    enum Signal {
        RESIZED,
        STOP_REQUESTED,
        CONTINUED
    }

    /** Delivers keys one at a time, unechoed, and with no special meaning. */
    void enterRawMode();

    /** Delivers whole lines, and keeps Ctrl-\ from printing a dump of Java's threads. */
    void enterLineMode(Echo echo);

    /** Whether the terminal shows what is typed. It must not for a secret word. */
    enum Echo {
        ON,
        OFF
    }

    /** Puts back exactly the mode that was found. It is safe to call twice. */
    void restoreMode();

    Size size();

    /** Tells whether a read would return at once. */
    boolean hasInput();

    /** Waits for input. No bytes means that the terminal has gone. */
    byte[] read();

    /** Sends text in one write. False means that the terminal has gone. */
    boolean write(String text);

    void onSignal(Consumer<Signal> handler);

    /** Gives Ctrl-Z its usual meaning again, for line mode. */
    void ignoreSignals();

    /** Stops the process as Ctrl-Z would, and returns when it is continued. If it cannot, a {@code Problem} says why. */
    void suspend();
}
