package terminalwordle.games.wordle.record;

import terminalwordle.messages.Phrase;

/** What Wordle's statistics say. */
enum RecordSays implements Phrase {
    LOGGED_GAME("{answer} on {date}"),
    LOGGED_GAME_IN_A_LANGUAGE("{answer} on {date} in {language}");

    private final String english;

    RecordSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
