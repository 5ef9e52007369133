package terminalwordle.games.wordle.record.imported;

import terminalwordle.messages.Phrase;

/** What is said of the figures that a player brings from the web game. */
enum ImportedSays implements Phrase {
    // These prompts name the figures as the web game's statistics page does.
    ASK_PLAYED("Played:"),
    ASK_PERCENT("Win %:"),
    ASK_STREAK("Current streak:"),
    ASK_LONGEST("Max streak:"),
    ASK_BAR("Guess distribution, bar {tries}:"),

    // Each of these describes a whole set of figures.
    WITH_NO_STREAK("{games: # game | # games}, {won} won and no current streak"),
    WITH_A_PAST_STREAK("{games: # game | # games}, {won} won, a best streak of {longest} and no current streak"),
    WITH_A_CURRENT_STREAK("{games: # game | # games}, {won} won, a best streak of {longest}"
            + " and {streak: # win | # wins} in a row up to {date}"),

    CONTRADICTION("the figures contradict each other: {cause}"),
    MORE_WINS_THAN_GAMES("the guess distribution has {wins: # win | # wins}, in {games: # game | # games}"),
    STREAK_BEYOND_THE_LONGEST("the current streak, {streak}, is longer than the longest, {longest}"),
    STREAK_BEYOND_THE_WINS("a streak of {longest} needs more than {wins: # win | # wins}"),
    WRONG_PERCENTAGE("{wins: # win | # wins} in {games: # game | # games} is not {percent}%"),
    // The names gamesWon, gamesPlayed, guesses and winDistribution are keys in the site's JSON.
    WINS_DO_NOT_ADD_UP("gamesWon is {stated}, and the guesses add up to {wins}"),
    GAMES_DO_NOT_ADD_UP("gamesPlayed is {stated}, with {won} won and {failed} failed"),

    // These follow the name of a file that cannot be imported.
    NO_STATISTICS("its JSON has no \"guesses\" and no \"winDistribution\", so it holds no statistics of the web game"),
    NOT_SIX_TRIES("its game has {tries: # try | # tries}, and Wordle has six"),
    TOO_MANY_GAMES("it can have at most {most} games"),

    /** This names a figure that is not a number. */
    WINS("wins");

    private final String english;

    ImportedSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
