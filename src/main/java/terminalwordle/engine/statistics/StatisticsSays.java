package terminalwordle.engine.statistics;

import terminalwordle.messages.Phrase;

/** What the statistics say, whatever the game. */
enum StatisticsSays implements Phrase {
    TITLE("Statistics"),
    /** This labels a row, such as that of Hangman in German. */
    GAME_IN_A_LANGUAGE("{game}, {language}"),
    SKIPPED_NONSENSE("Skipped a recorded game that makes no sense: {id}.");

    private final String english;

    StatisticsSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
