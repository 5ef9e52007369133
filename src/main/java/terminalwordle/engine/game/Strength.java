package terminalwordle.engine.game;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;

/** How well the computer plays. */
public enum Strength {
    EASY,
    NORMAL,
    BEST;

    /** Returns the name that players type and that saved games hold. */
    public String spelled() {
        return Letters.lower(name());
    }

    public static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Strength level : values()) {
            names.add(level.spelled());
        }
        return names;
    }

    /** Reads a level that a player wrote. {@code what} is how a refusal names the thing that was asked for. */
    public static Strength named(Message what, String written) {
        for (Strength level : values()) {
            if (level.spelled().equals(Letters.lower(written))) {
                return level;
            }
        }
        throw Problem.usage(
                Raw.of(Raw.text(what) + " must be " + Text.listed(names(), "or") + ", not " + Text.quoted(written)));
    }
}
