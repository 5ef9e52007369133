package terminalwordle.engine.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.words.Language;
import terminalwordle.words.alphabet.Alphabet;

/** What every game says, in both front ends. */
public final class Wording {
    public static final String PLAY_AGAIN = "Play again?";
    public static final String GIVE_UP_FOR_NEW = "Give up this game and start a new one?";
    public static final String LEAVE_THIS_GAME = "Leave this game?";
    public static final String COUNTS_AS_A_LOSS = "It counts as a loss.";
    public static final String YES_OR_NO = "Please answer y or n.";
    public static final String GAME_IS_OVER = "This game is over.";
    public static final String COPIED = "Copied to the clipboard.";

    private Wording() {}

    public static String yesOrNo(String question) {
        return question + " (y/n)";
    }

    /** Says how to type the letters that a keyboard may lack. For the letters a to z it is empty. */
    public static String withoutTheKeys(Alphabet alphabet) {
        List<String> ways = new ArrayList<>();
        for (String standIn : alphabet.standIns()) {
            char key = standIn.charAt(0);
            char letter = standIn.charAt(1);
            ways.add(key + " for " + Letters.upper(letter));
        }
        if (ways.isEmpty()) {
            return "";
        }
        if (ways.size() == 1) {
            return "Without the key, type " + ways.get(0);
        }
        return "Without the keys, type " + String.join("  ", ways);
    }

    /** Says so if some text has a letter that the alphabet of a player's own file lacks. */
    public static Optional<String> lackedLetter(String typed, Language language) {
        if (!language.custom()) {
            return Optional.empty();
        }
        Alphabet alphabet = language.alphabet();
        return alphabet.lackedLetter(typed)
                .map(alphabet::fold)
                .map(letter ->
                        "No word of this list has the letter " + Text.printable(Letters.upper(alphabet.shown(letter))));
    }
}
