package terminalwordle.command;

import java.util.List;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Strength;
import terminalwordle.settings.LanguageSetting;
import terminalwordle.settings.Setting;
import terminalwordle.words.Language;

/** The options that several games share. */
public final class Options {
    public static final Option SEED = Option.valued("seed", "N", Raw.of("Fix everything random; the same as SEED"));
    public static final Option WORD =
            Option.valued("word", "WORD", Raw.of("Practise on this answer; for review, the answer of the game"));
    public static final Option VERSUS = Option.switchOf("versus", Raw.of("Play against the computer"));
    public static final Option LEVEL = Option.valued(
                    "level", "easy|normal|best", Raw.of("With --versus: how well it plays"))
            .offering(Strength.names());
    public static final Option JSON = Option.switchOf("json", Raw.of("Print JSON"));

    public static final Option WORDS = Option.file("words", Raw.of("Draw the answers from this file"));
    public static final Option DICTIONARY =
            Option.file("dictionary", Raw.of("Accept this file's words, not the built-in ones"));
    public static final Option ROWS = Option.valued("rows", "21-40", Raw.of("Take only these cards of a deck"));
    public static final Option COLUMN =
            Option.valued("column", "N", Raw.of("Take a table's words from this column: its number or its header"));
    public static final Option LANGUAGE = Option.valued(
                    LanguageSetting.LANGUAGE, "CODE", Raw.of("en, es, fr, de, or custom for a file's own letters"))
            .offering(List.of(Language.CUSTOM));

    public static final Option ENCODING = Option.valued(
                    "encoding", "NAME", Raw.of("Read files in this encoding, not in UTF-8"))
            .offering(List.of("windows-1250", "windows-1251", "windows-1252", "windows-1254", "macroman", "utf-16"));

    /** These options say where the words come from. */
    public static final List<Option> LISTS = List.of(WORDS, DICTIONARY, COLUMN, ENCODING, LANGUAGE);

    public static final Option COLORBLIND =
            Option.switchOf(Setting.COLORBLIND, Raw.of("Use orange and blue, and marks"));
    public static final Option PLAIN =
            Option.switchOf(Setting.PLAIN, Raw.of("Use line mode, in place of the full screen"));
    public static final Option SPOKEN =
            Option.switchOf(Setting.SPOKEN, Raw.of("Use short sentences, for a screen reader"));
    public static final Option ASCII =
            Option.switchOf(Setting.ASCII, Raw.of("Use no emoji, box drawing or curly quotes"));
    public static final Option HELP = Option.switchOf("help", Raw.of("Show this help, or a command's"));
    public static final Option VERSION = Option.switchOf("version", Raw.of("Show the version"));

    /** Every game takes these options. */
    static final List<Option> LOOK = List.of(
            Option.valued(Setting.THEME, "auto|dark|light", Raw.of("Tune the colours to the terminal's background")),
            COLORBLIND,
            Option.valued(Setting.KEYBOARD, "LAYOUT", Raw.of("qwerty, azerty, qwertz, dvorak, colemak or abc")),
            PLAIN,
            ASCII,
            Option.switchOf(Setting.ANIMATION, Raw.of("Animate the tiles (on)")),
            Option.switchOf(Setting.MOUSE, Raw.of("Make the keyboard and the menu clickable")));

    private Options() {}
}
