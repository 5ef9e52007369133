package terminalwordle.games.wordle.match;

import terminalwordle.messages.Phrase;

/** What is said of a match. */
enum MatchSays implements Phrase {
    HOW_MANY_WINS("How many wins?"),
    HOW_MANY_POINTS("How many points?"),
    // These two name what a refusal is about.
    THE_TARGET("the target"),
    A_NUMBER("a number"),
    CONTINUING_AS_BEFORE("Continuing your unfinished match as before; start a new game to change the numbers."),

    RULES_BY_WINS("Match: reach {target: # win | # wins}. A loss costs nothing."),
    RULES_BY_POINTS("Match: reach {target: # point | # points}. A win scores 1, and 1 more for each try left."),
    WINS_SO_FAR("Games won: {score}/{target} || Games won: {score} of {target}"),
    POINTS_SO_FAR("Points: {score}/{target} || Points: {score} of {target}"),
    COUNTS_AS_A_LOSS("The whole match counts as a loss."),

    SUMMARY("Match summary"),
    WON("You won the match!"),
    // A row of the summary has this label, the game's words, and then one of the four results.
    GAME("Game {number}:"),
    GAME_WON(", won in {tries}"),
    GAME_LOST(", lost"),
    GAME_WON_FOR_POINTS(", won in {tries}, {points: # point | # points}"),
    GAME_LOST_FOR_POINTS(", lost, {points: # point | # points}"),

    // Only a listener gets the text to share in their own language.
    SHARE_TITLE("{program} Match: {totalAndNotes}."),
    WINS_IN_GAMES("{wins: # win | # wins} in {games: # game | # games}"),
    POINTS_IN_GAMES("{points: # point | # points} in {games: # game | # games}"),
    SHARE_SCORES("{scores}.");

    private final String english;

    MatchSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
