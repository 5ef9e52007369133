package terminalwordle.engine.session;

import terminalwordle.messages.Phrase;

/** What a run of the program says of its games, whichever they are. */
enum SessionSays implements Phrase {
    LANGUAGE_APPLIES_LATER("{language} applies from the next new game."),
    PRACTICE_IS_NOT_SAVED("It is practice, so it is not saved, and your record stays as it is."),
    FINISHED_IN_ANOTHER_WINDOW("Another window finished this puzzle first, and its result is the one that counts.");

    private final String english;

    SessionSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
