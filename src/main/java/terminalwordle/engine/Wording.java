package terminalwordle.engine;

/** What every game says, in both front ends. */
public final class Wording {
    public static final String PLAY_AGAIN = "Play again?";
    public static final String GIVE_UP_FOR_NEW = "Give up this game and start a new one?";
    public static final String COUNTS_AS_A_LOSS = "It counts as a loss.";
    public static final String YES_OR_NO = "Please answer y or n.";
    public static final String GAME_IS_OVER = "This game is over.";

    private Wording() {}

    public static String yesOrNo(String question) {
        return question + " (y/n)";
    }
}
