package terminalwordle.terminal;

import terminalwordle.messages.Phrase;

/** Why the terminal cannot do what it was asked. Each phrase is a cause, and follows other words. */
enum TerminalSays implements Phrase {
    NO_NATIVE_LIBRARY("JLine's native library did not load (is the temporary folder usable?)"
            + " || JLine's native library did not load, is the temporary folder usable?"),
    UNKNOWN_SYSTEM("the full screen needs Linux, macOS, FreeBSD or Windows"),
    OLD_WINDOWS("the full screen needs Windows 10 or later, with the legacy console turned off"),
    CONSOLE_HAS_GONE("the console has gone"),
    CANNOT_SUSPEND("cannot suspend: there is no /bin/sh");

    private final String english;

    TerminalSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
