package terminalwordle.store;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;
import terminalwordle.words.KeyboardLayout;

/**
 * Something that a player can set. A game may add settings of its own.
 *
 * @param <T> the type of its values, each of which is spelled by one of its choices
 */
public sealed class Setting<T> permits LanguageSetting {
    public enum Theme {
        AUTO,
        DARK,
        LIGHT
    }

    public static final Setting<Theme> THEME = oneOf(10, "theme", "Theme", List.of(Theme.values()), Theme.AUTO);
    public static final Setting<Boolean> COLORBLIND = onOrOff(20, "colorblind", "Colour-blind colours", false);
    public static final Setting<KeyboardLayout> KEYBOARD =
            oneOf(30, "keyboard", "Keyboard layout", List.of(KeyboardLayout.values()), KeyboardLayout.QWERTY);
    public static final Setting<Boolean> ANIMATION = onOrOff(40, "animation", "Animation", true);
    public static final Setting<Boolean> PLAIN = onOrOff(60, "plain", "Line mode", false);
    public static final Setting<Boolean> ASCII = onOrOff(70, "ascii", "ASCII only", false);
    public static final Setting<Boolean> MOUSE = onOrOff(90, "mouse", "Mouse", false);
    public static final List<Setting<?>> GENERAL = List.of(THEME, COLORBLIND, KEYBOARD, ANIMATION, PLAIN, ASCII, MOUSE);

    private final int place;
    private final String key;
    private final String label;
    private final List<String> choices;
    private final List<T> values;
    private final T fallback;

    /** Settings are listed in the order of their places. */
    public Setting(int place, String key, String label, List<String> choices, List<T> values, T fallback) {
        this.place = place;
        this.key = key;
        this.label = label;
        this.choices = choices;
        this.values = values;
        this.fallback = fallback;
    }

    /** Each value is spelled as its own name. */
    public static <T> Setting<T> oneOf(int place, String key, String label, List<T> values, T fallback) {
        List<String> choices = new ArrayList<>();
        for (T value : values) {
            choices.add(Letters.lower(String.valueOf(value)));
        }
        return new Setting<>(place, key, label, List.copyOf(choices), values, fallback);
    }

    private static Setting<Boolean> onOrOff(int place, String key, String label, boolean fallback) {
        return new Setting<>(place, key, label, List.of("off", "on"), List.of(false, true), fallback);
    }

    public int place() {
        return place;
    }

    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    public List<String> choices() {
        return choices;
    }

    String usualChoice() {
        return choices.get(values.indexOf(fallback));
    }

    T value(String choice) {
        return values.get(choices.indexOf(choice));
    }

    /** Whether some text is this setting's key, whatever the letter case or the separator between its words. */
    boolean isNamed(String written) {
        return squeezed(key).equals(squeezed(written).replace("colour", "color"));
    }

    public static Setting<?> named(String written, List<Setting<?>> known) {
        for (Setting<?> setting : known) {
            if (setting.isNamed(written)) {
                return setting;
            }
        }
        List<String> keys = known.stream().map(Setting::key).toList();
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
        if (!choices.contains(value)) {
            String range = "a whole number from " + choices.get(0) + " to " + Lists.last(choices);
            String allowed = fallback instanceof Integer ? range : Text.listed(choices, "or");
            throw Problem.usage(key + " must be " + allowed + ", not " + Text.quoted(written));
        }
        return value;
    }
}
