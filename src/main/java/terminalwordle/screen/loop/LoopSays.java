package terminalwordle.screen.loop;

import terminalwordle.messages.Phrase;

/** What the full screen's loop says when it cannot go on with something. */
enum LoopSays implements Phrase {
    OUT_OF_MEMORY("These lists are too large for that."),
    TERMINAL_HAS_GONE("the terminal has gone");

    private final String english;

    LoopSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
