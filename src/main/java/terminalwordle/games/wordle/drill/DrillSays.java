package terminalwordle.games.wordle.drill;

import terminalwordle.messages.Phrase;

/** What the drill says. A position is a board on which the player makes one guess. */
enum DrillSays implements Phrase {
    TITLE("DRILL"),
    POSITION("Position {number} of {positions}"),
    GUESSES_SO_FAR("Guesses so far: {guesses}"),
    TASK("What is the best guess?"),
    WHAT_IS_LEFT("{words: # word fits | # words fit}. {tries: # try is | # tries are} left."),
    CLASSIC_TRAP("A classic trap."),
    FROM_YOUR_RECORD("From your record: you played {guess} here."),
    PROMPT("Your guess:"),
    MAKE_ANY_GUESS("Make any guess, and the coach will show you its own."),

    SKILL("Skill {skill} of {top}"),
    RETIRED("This position is retired."),
    WILL_COME_AGAIN("This position will come again."),
    SUMMARY("You played {good} of {positions: # position | # positions} well."),
    ALL_RETIRED("You have retired every position, so here are the classic traps again."),
    NOT_ON_A_WORD_FILE("the drill is played on the built-in lists, not on a word file"),

    // These say in the footer what a key does.
    TO_GUESS("guess"),
    TO_THE_NEXT("next"),
    TO_A_NEW_DRILL("new drill"),
    TO_SEE_WHY("why"),

    HINT("Hint"),

    HELP_TITLE("How the drill works"),
    HELP_GUESSING(
            "Each position takes one guess, which the coach rates at once. The best guess need not be able"
                    + " to win: a word that tells the possible answers apart is often better. A hint names the words that fit."),
    HELP_POSITIONS("The positions are those where your recent games lost most, or else classic traps."
            + " A skill of {skill} retires one.");

    private final String english;

    DrillSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
