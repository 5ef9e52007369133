package terminalwordle.games.wordle.race;

import terminalwordle.messages.Phrase;

/** What is said of a race against a friend or the computer. */
enum RaceSays implements Phrase {
    WHAT_IS_THE_CODE("What is the code, or the message?"),
    RULES("Race: your rival has the same word, and fewer tries win. Each guess of yours shows the colours of one of"
            + " theirs."),
    AGAINST_THE_COMPUTER("Against the computer ({level}) || Against the computer, {level}"),
    FRIEND("Friend"),
    COMPUTER("Computer"),

    YOU_WIN("You win: {yours: # try | # tries} to {theirs}."),
    FRIEND_MISSED("You win: your friend missed it."),
    COMPUTER_MISSED("You win: the computer missed it."),
    FRIEND_WINS("Your friend wins: {theirs: # try | # tries} to {yours}."),
    COMPUTER_WINS("The computer wins: {theirs: # try | # tries} to {yours}."),
    ONLY_THE_FRIEND_FOUND_IT("Your friend wins, in {tries: # try | # tries}."),
    ONLY_THE_COMPUTER_FOUND_IT("The computer wins, in {tries: # try | # tries}."),
    DRAW("A draw: {tries: # try | # tries} each."),
    BOTH_MISSED("A draw: you both missed it."),
    YOUR_FIGURES("You: {skillAndLuck}"),
    RIVALS_FIGURES("{rival}: {skillAndLuck}"),

    // One of these ends the text that the player shares.
    FRIENDS_SCORE("My friend: {score} || My friend: {score}."),
    COMPUTERS_SCORE("The computer ({level}): {score} || The computer, {level}: {score}.");

    private final String english;

    RaceSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
