package terminalwordle.store;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.words.Letters;
import terminalwordle.words.Lists;
import terminalwordle.words.Problem;
import terminalwordle.words.Text;

/** What a player can set. The first choice is the default, unless another is named. */
public enum Setting {
    THEME("theme", "Theme", "auto", "auto dark light"),
    COLORBLIND("colorblind", "Colour-blind colours"),
    KEYBOARD("keyboard", "Keyboard layout", "qwerty", "qwerty azerty qwertz dvorak colemak abc"),
    ANIMATION("animation", "Animation", "on", "off on"),
    HARD("hard", "Hard mode", "off", "off on strict"),
    PLAIN("plain", "Line mode"),
    ASCII("ascii", "ASCII only"),
    HAND_SIZE("hand-size", "Scrabble hand size", "7", "3 4 5 6 7 8 9 10 11 12 13 14 15"),
    MOUSE("mouse", "Mouse");

    private final String key;
    private final String label;
    private final String fallback;
    private final String choices;

    Setting(String key, String label) {
        this(key, label, "off", "off on");
    }

    Setting(String key, String label, String fallback, String choices) {
        this.key = key;
        this.label = label;
        this.fallback = fallback;
        this.choices = choices;
    }

    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    public String fallback() {
        return fallback;
    }

    public List<String> choices() {
        return Text.split(choices, ' ');
    }

    /** Finds a setting by its key, whatever the letter case or the separator between its words. */
    public static Setting named(String written) {
        List<String> keys = new ArrayList<>();
        for (Setting setting : values()) {
            if (squeezed(setting.key).equals(squeezed(written).replace("colour", "color"))) {
                return setting;
            }
            keys.add(setting.key);
        }
        throw Problem.usage("unknown setting " + Text.quoted(written) + Text.suggestion(written, keys));
    }

    private static String squeezed(String name) {
        return Letters.lower(Text.strip(name)).replace("-", "").replace("_", "").replace(" ", "");
    }

    /** The choice that some text means. */
    public String choice(String written) {
        String value = switch (Letters.lower(written)) {
            case "yes", "true" -> "on";
            case "no", "false" -> "off";
            default -> Letters.lower(written);
        };
        if (!choices().contains(value)) {
            String allowed = this == HAND_SIZE
                    ? "a whole number from " + choices().get(0) + " to " + Lists.last(choices())
                    : Text.listed(choices(), "or");
            throw Problem.usage(key + " must be " + allowed + ", not " + Text.quoted(written));
        }
        return value;
    }
}
