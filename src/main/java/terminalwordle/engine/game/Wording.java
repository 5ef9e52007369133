package terminalwordle.engine.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.Language;
import terminalwordle.words.alphabet.Alphabet;

/** Fills in those phrases of {@link EveryGameSays} that depend on a question or on an alphabet. */
public final class Wording {

    private Wording() {}

    public static Message yesOrNo(Message question) {
        return EveryGameSays.ASKING_YES_OR_NO.with(question);
    }

    /** Says how to type the letters that a keyboard may lack. For the letters a to z it is empty. */
    public static Message withoutTheKeys(Alphabet alphabet) {
        List<Message> ways = new ArrayList<>();
        for (String standIn : alphabet.standIns()) {
            ways.add(EveryGameSays.STAND_IN.with(As.key(standIn.charAt(0)), As.letter(standIn.charAt(1))));
        }
        if (ways.isEmpty()) {
            return Message.NONE;
        }
        return EveryGameSays.WITHOUT_THE_KEYS.with(As.count(ways.size()), As.eyeOrEar(setApart(ways), As.commas(ways)));
    }

    /** The eye would take a comma for one more key, so a wide gap parts them. */
    private static Message setApart(List<Message> ways) {
        List<Message> cells = new ArrayList<>();
        for (Message way : ways) {
            cells.add(way);
            cells.add(As.own("  "));
        }
        return As.cells(Lists.withoutLast(cells));
    }

    /** Says so if some text has a letter that the alphabet of a player's own file lacks. */
    public static Optional<Message> lackedLetter(String typed, Language language) {
        if (!language.custom()) {
            return Optional.empty();
        }
        Alphabet alphabet = language.alphabet();
        return alphabet.lackedLetter(typed)
                .map(letter -> Letters.upper(alphabet.shown(alphabet.fold(letter))))
                .map(capital -> EveryGameSays.LETTER_NOT_IN_THE_LIST.with(As.own(capital)));
    }
}
