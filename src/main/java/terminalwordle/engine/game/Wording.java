package terminalwordle.engine.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Message;
import terminalwordle.words.Language;
import terminalwordle.words.alphabet.Alphabet;

/** What every game says, in both front ends. */
public final class Wording {
    public static final Message PLAY_AGAIN = Raw.of("Play again?");
    public static final Message GIVE_UP_FOR_NEW = Raw.of("Give up this game and start a new one?");
    public static final Message LEAVE_THIS_GAME = Raw.of("Leave this game?");
    public static final Message COUNTS_AS_A_LOSS = Raw.of("It counts as a loss.");
    public static final Message YES_OR_NO = Raw.of("Please answer y or n.");
    public static final Message GAME_IS_OVER = Raw.of("This game is over.");
    public static final Message COPIED = Raw.of("Copied to the clipboard.");

    private Wording() {}

    public static Message yesOrNo(Message question) {
        return Raw.of(Raw.text(question) + " (y/n)");
    }

    /** Says how to type the letters that a keyboard may lack. For the letters a to z it is empty. */
    public static Message withoutTheKeys(Alphabet alphabet) {
        List<String> ways = new ArrayList<>();
        for (String standIn : alphabet.standIns()) {
            char key = standIn.charAt(0);
            char letter = standIn.charAt(1);
            ways.add(key + " for " + Letters.upper(letter));
        }
        if (ways.isEmpty()) {
            return Message.NONE;
        }
        if (ways.size() == 1) {
            return Raw.of("Without the key, type " + ways.get(0));
        }
        return Raw.of("Without the keys, type " + String.join("  ", ways));
    }

    /** Says so if some text has a letter that the alphabet of a player's own file lacks. */
    public static Optional<Message> lackedLetter(String typed, Language language) {
        if (!language.custom()) {
            return Optional.empty();
        }
        Alphabet alphabet = language.alphabet();
        return Raw.of(alphabet.lackedLetter(typed)
                .map(alphabet::fold)
                .map(letter -> "No word of this list has the letter "
                        + Text.printable(Letters.upper(alphabet.shown(letter)))));
    }
}
