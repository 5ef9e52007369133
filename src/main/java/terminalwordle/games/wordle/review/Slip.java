package terminalwordle.games.wordle.review;

import terminalwordle.messages.Message;

/** The habits that cost tries. One is named only for a guess that really did cost some, and that the coach's avoids. */
public enum Slip {
    GRAY_AGAIN(ReviewSays.HABIT_OF_GRAY_AGAIN),
    YELLOW_UNMOVED(ReviewSays.HABIT_OF_YELLOW_UNMOVED),
    ONE_BY_ONE(ReviewSays.HABIT_OF_ONE_BY_ONE),
    KNOWN_LETTER(ReviewSays.HABIT_OF_KNOWN_LETTER),
    NO_CHANCE(ReviewSays.HABIT_OF_NO_CHANCE),
    LONG_SHOT(ReviewSays.HABIT_OF_LONG_SHOT),
    DOUBLE_LETTER(ReviewSays.HABIT_OF_DOUBLE_LETTER);

    private final Message habit;

    Slip(Message habit) {
        this.habit = habit;
    }

    public Message habit() {
        return habit;
    }
}
