package terminalwordle.engine;

import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;

/** How well the computer plays. */
public enum Strength {
    EASY,
    NORMAL,
    BEST;

    public static List<String> choices() {
        return List.of("easy", "normal", "best");
    }

    public String spelled() {
        return choices().get(ordinal());
    }

    public static Strength named(String name, String written) {
        int index = choices().indexOf(Letters.lower(written));
        if (index < 0) {
            throw Problem.usage(name + " must be " + Text.listed(choices(), "or") + ", not " + Text.quoted(written));
        }
        return values()[index];
    }
}
