package terminalwordle.command;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.store.LanguageSetting;
import terminalwordle.store.Setting;
import terminalwordle.words.Language;

/**
 * An option of a command. Those that several games share are here.
 *
 * @param value the name of its value, or nothing for a switch
 * @param choices the values that it takes beside its setting's, or for a switch the one that it gives its setting
 */
public record Option(String word, String value, String help, Optional<Setting<?>> setting, List<String> choices) {
    public static final Option SEED = of("seed", "N", "Fix everything random; the same as SEED");
    public static final Option WORD = of("word", "WORD", "Practise on this answer; for review, the answer of the game");
    public static final Option VERSUS = of("versus", "", "Play against the computer");
    public static final Option LEVEL =
            of("level", "easy|normal|best", "With --versus: how well it plays", "easy", "normal", "best");
    public static final Option JSON = of("json", "", "Print JSON");
    public static final Option WORDS = of("words", "FILE", "Draw the answers from this file");
    public static final Option DICTIONARY = of("dictionary", "FILE", "Accept this file's words, not the built-in ones");
    public static final Option COLUMN =
            of("column", "N", "Take a table's words from this column: its number or its header");
    public static final Option LANGUAGE = new Option(
            "language",
            "CODE",
            "en, es, fr, de, or custom for a file's own letters",
            Optional.of(LanguageSetting.LANGUAGE),
            List.of(Language.CUSTOM));
    /** Where the words come from. */
    public static final List<Option> LISTS = List.of(WORDS, DICTIONARY, COLUMN, LANGUAGE);

    public static final Option COLORBLIND = of(Setting.COLORBLIND, "", "Use orange and blue, and marks");
    public static final Option PLAIN = of(Setting.PLAIN, "", "Use line mode, which suits screen readers");
    public static final Option ASCII = of(Setting.ASCII, "", "Use no emoji, box drawing or curly quotes");
    public static final Option HELP = of("help", "", "Show this help, or a command's");
    public static final Option VERSION = of("version", "", "Show the version");

    /** The options of every game. */
    static final List<Option> LOOK = List.of(
            of(Setting.THEME, "auto|dark|light", "Tune the colours to the terminal's background"),
            COLORBLIND,
            of(Setting.KEYBOARD, "LAYOUT", "qwerty, azerty, qwertz, dvorak, colemak or abc"),
            PLAIN,
            ASCII,
            of(Setting.ANIMATION, "", "Animate the tiles (on)"),
            of(Setting.MOUSE, "", "Make the keyboard and the menu clickable"));

    public static Option of(String word, String value, String help, String... choices) {
        return new Option(word, value, help, Optional.empty(), List.of(choices));
    }

    public static Option of(Setting<?> setting, String value, String help) {
        List<String> choices = value.isEmpty() ? List.of("on") : List.of();
        return new Option(setting.key(), value, help, Optional.of(setting), choices);
    }

    /** Its setting's choices, and any of its own. */
    public List<String> offers() {
        return setting.isPresent() ? Lists.joined(setting.get().choices(), choices) : choices;
    }

    public String flag() {
        return "--" + word;
    }

    /** A switch for a saved setting has a second form that turns it off. */
    public List<String> flags() {
        return setting.isPresent() && !takesValue() ? List.of(flag(), "--no-" + word) : List.of(flag());
    }

    /** {@code --[no-]hard}, {@code --tries 1..20}. */
    public String usage() {
        return ((flags().size() > 1 ? "--[no-]" + word : flag()) + " " + value).strip();
    }

    public boolean takesValue() {
        return !value.isEmpty();
    }

    public boolean takesFile() {
        return value.equals("FILE");
    }

    // Written out because the generated versions are linked at first use, which would delay the first frame.
    @Override
    public boolean equals(Object other) {
        return other instanceof Option option && word.equals(option.word);
    }

    @Override
    public int hashCode() {
        return word.hashCode();
    }
}
