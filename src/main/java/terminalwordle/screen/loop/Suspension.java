package terminalwordle.screen.loop;

import terminalwordle.terminal.Display;
import terminalwordle.widgets.Scene;

/**
 * Carries out Ctrl-Z. If the terminal still owes a reply to a question, that would land at the shell's prompt, so the
 * suspension is put off until the reply has come or is overdue.
 */
final class Suspension {
    private final Display display;
    private long latestAt = Scene.NEVER;

    Suspension(Display display) {
        this.display = display;
    }

    /** Asks for a suspension. Asking a second time ends the wait for the reply. */
    void request(long now) {
        if (latestAt == Scene.NEVER) {
            latestAt = now + Display.REPLY_WAIT;
        } else {
            latestAt = now;
        }
    }

    /** Returns when a suspension that is waiting goes ahead without the reply. */
    long deadline() {
        return latestAt;
    }

    boolean isDue(long now) {
        if (latestAt == Scene.NEVER) {
            return false;
        }
        return !display.awaitsReply() || now >= latestAt;
    }

    /** Gives the terminal to the shell and stops the process. It returns when the player has continued the game. */
    void suspend() {
        latestAt = Scene.NEVER;
        display.giveBack();
        try {
            display.terminal().suspend();
        } finally {
            display.take();
        }
    }
}
