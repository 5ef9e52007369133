package terminalwordle.engine;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.words.Alphabet;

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

    /** How to type the letters that a keyboard may lack; nothing for a to z. */
    public static String withoutTheKeys(Alphabet alphabet) {
        List<String> ways = new ArrayList<>();
        for (String standIn : alphabet.standIns()) {
            ways.add(standIn.charAt(0) + " for " + Letters.upper(standIn.charAt(1)));
        }
        return ways.isEmpty()
                ? ""
                : "Without the " + (ways.size() == 1 ? "key" : "keys") + ", type " + String.join("  ", ways);
    }
}
