package terminalwordle.games.wordle.assist;

import terminalwordle.messages.Phrase;

/** What the assistant says. */
enum AssistSays implements Phrase {
    TITLE("ASSIST"),
    WHAT_IT_IS_FOR("For a Wordle played elsewhere"),
    BOARD("Board {number}"),
    TYPE_A_GUESS("Type a guess, then set its colours."),
    COLOUR_THE_NEXT_BOARD("Now set its colours on board {number}."),
    THINKING("Thinking… || Thinking"),

    // These are the footer's keys, and what each of them does.
    BACKSPACE_KEY("Backspace"),
    SPACE_KEY("Space"),
    NUMBER_KEYS("1-{highest}"),
    TO_UNDO("undo"),
    TO_COLOUR("colour"),
    TO_COLOUR_THE_LAST("colour last"),
    TO_ADD("add"),
    TO_THE_NEXT_BOARD("next board"),
    TO_LOG("log it"),
    TO_REVIEW("review"),
    TO_START_AGAIN("start again"),

    TAKE_BACK("Take back a clue"),
    REVIEW("Review"),
    LOG_IT("Log it"),
    LOG_IT_NOTE("for {date}"),

    WELCOME("Type each guess with its colours, like crane .gy.. for a green R and a yellow A. :undo takes one back."),
    WELCOME_FOR_THE_EAR("Type each guess with its colours, like crane gray green yellow gray gray."),
    COMMANDS_FOR_THE_EAR(":undo takes one back, and :board gives more advice."),
    WELCOME_TO_SEVERAL_BOARDS(
            "Give the colours of each board, with commas between them, and nothing for a solved board."),
    PROMPT("Clue {number}:"),
    HOW_TO_UNDO(":undo takes the last clue back."),
    HOW_TO_REVIEW(":review explains this game."),
    HOW_TO_REVIEW_AND_LOG(":review explains this game, and :log records it."),

    WHERE_THE_ADVICE_IS("The advice is already in view. || :board gives the advice."),
    TOO_MANY_CLUES("There can be at most {most: # clue | # clues}."),
    NOTHING_TO_TAKE_BACK("There is no clue to take back."),
    SOLVED("Solved in {tries: # try | # tries}."),
    COPIED_WRONGLY("Some colours were copied wrongly, so there is no review."),

    HELP_TITLE("How the assistant works"),
    HELP_AIM("Play your Wordle wherever you like, and copy each guess here with the colours that it got."
            + " The coach lists the likeliest words, and the guesses that should finish soonest."),
    HELP_ON_THE_BOARD("On the board, type the guess. A number key or a click turns that tile from gray to yellow"
            + " to green, and Space does so for the last letter. A letter that is known to be green starts green."
            + " Enter adds the clue; Backspace on an empty row takes it back."),
    HELP_IN_LINES("In line mode, type a clue such as crane .gy.. with g for green, y for yellow and . for gray."
            + " The colours may be words too. :undo takes it back."
            + " || Type a guess and its colours, such as crane gray green yellow gray gray."
            + " For short, type G for green, Y for yellow and X for gray, without spaces. :undo takes a clue back."),
    HELP_FOR_SEVERAL_BOARDS("With several boards, colour the guess for each unsolved board in turn."
            + " In line mode, put commas between their colours, and nothing for a board that is solved."
            + " || With several boards, put commas between their colours, and nothing for a board that is solved.");

    private final String english;

    AssistSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
