package terminalwordle.cli;

import java.util.List;
import java.util.Optional;
import terminalwordle.store.Setting;
import terminalwordle.words.Letters;
import terminalwordle.words.Text;

/** The options: each one's name, the name of its value if it takes one, the commands that it applies to, and its help. */
enum Option {
    SEED("seed", "N", "play match hangman scrabble", "Fix everything random; the same as SEED"),
    WORD("word", "WORD", "play hangman review", "Practise on this answer; for review, the answer of the game"),
    CODE("code", "CODE", "play", "Play a friend's challenge"),
    DATE("date", "YYYY-MM-DD", "daily", "Play the daily of an earlier date"),
    WINS("wins", "N", "match", "The wins that take the match (3)"),
    POINTS("points", "", "match", "Play for points: the fewer tries, the more"),
    TARGET("target", "N", "match", "The points that take the match (20)"),
    TWO_PLAYER("two-player", "", "hangman", "One player types the secret unseen"),
    HANDS("hands", "N", "scrabble", "The number of hands, 1 to 100"),
    HAND_SIZE(Setting.HAND_SIZE, "N", "scrabble", "The tiles in a hand, 3 to 15 (7)"),
    HAND("hand", "TILES", "scrabble", "Practise on these tiles, such as 'acfi*tx'"),
    VERSUS("versus", "", "scrabble", "Play against the computer"),
    JSON("json", "", "stats solve", "Print JSON"),
    ALL("all", "", "solve", "Build a strategy for every answer"),
    OPENER("opener", "WORD", "solve", "With --all: start with this word"),
    EXACT("exact", "", "solve", "With --all: prove the total to be the least"),
    TREE("tree", "FILE", "solve", "With --all: write each answer's guesses to this file"),
    HARD(
            Setting.HARD,
            "",
            Option.WORDLES + " solve review challenge",
            "Keep greens in place, and use every letter found"),
    STRICT("strict", "", Option.WORDLES + " solve review challenge", "Guess only words that could still be the answer"),
    LENGTH("length", "4..8|any", Option.WORDLES + " solve challenge", "The word length (5); any needs --words"),
    TRIES("tries", "1..20", Option.WORDLES + " solve review challenge", "The number of tries (6)"),
    BOARDS("boards", "1|2|4", Option.WORDLES, "Play several words at once"),
    ABSURD("absurd", "", "play", "Play an opponent that dodges for as long as it can"),
    WORDS("words", "FILE", "play match hangman scrabble solve review", "Draw the answers from this file"),
    DICTIONARY(
            "dictionary",
            "FILE",
            "play match hangman scrabble solve review",
            "Accept this file's words, not the built-in ones"),
    THEME(Setting.THEME, "auto|dark|light", Option.GAMES, "Tune the colours to the terminal's background"),
    COLORBLIND(Setting.COLORBLIND, "", Option.GAMES + " review", "Use orange and blue, and marks"),
    KEYBOARD(Setting.KEYBOARD, "LAYOUT", Option.GAMES, "qwerty, azerty, qwertz, dvorak, colemak or abc"),
    PLAIN(Setting.PLAIN, "", Option.GAMES + " stats solve review", "Use line mode, which suits screen readers"),
    ASCII(Setting.ASCII, "", Option.GAMES + " stats solve review", "Use no emoji, box drawing or curly quotes"),
    ANIMATION(Setting.ANIMATION, "", Option.GAMES, "Animate the tiles (on)"),
    MOUSE(Setting.MOUSE, "", Option.GAMES, "Make the keyboard and the menu clickable"),
    HELP("help", "", Option.EVERY_COMMAND, "Show this help, or a command's"),
    VERSION("version", "", Option.EVERY_COMMAND, "Show the version");

    private static final String WORDLES = "play daily match";
    private static final String GAMES = WORDLES + " hangman scrabble";
    private static final String EVERY_COMMAND = GAMES + " stats solve review challenge";

    private final String word;
    private final Optional<Setting> setting;
    private final String value;
    private final String commands;
    private final String help;

    Option(String word, String value, String commands, String help) {
        this(word, Optional.empty(), value, commands, help);
    }

    Option(Setting setting, String value, String commands, String help) {
        this(setting.key(), Optional.of(setting), value, commands, help);
    }

    Option(String word, Optional<Setting> setting, String value, String commands, String help) {
        this.word = word;
        this.setting = setting;
        this.value = value;
        this.commands = commands;
        this.help = help;
    }

    String flag() {
        return "--" + word;
    }

    /** A saved on/off setting has a second form that turns it off. */
    List<String> flags() {
        return (setting.isPresent() && !takesValue()) || this == STRICT
                ? List.of(flag(), "--no-" + word)
                : List.of(flag());
    }

    /** {@code --[no-]hard}, {@code --tries 1..20}. */
    String usage() {
        return ((flags().size() > 1 ? "--[no-]" + word : flag()) + " " + value).strip();
    }

    boolean takesValue() {
        return !value.isEmpty();
    }

    boolean takesFile() {
        return value.equals("FILE");
    }

    /** The values to offer when completing it, where they are few. */
    List<String> choices() {
        return switch (this) {
            case LENGTH -> List.of("4", "5", "6", "7", "8", "any");
            case BOARDS -> Text.split(value, '|');
            default -> setting.isPresent() && takesValue() ? setting.get().choices() : List.of();
        };
    }

    Optional<Setting> setting() {
        return setting;
    }

    boolean appliesTo(Command command) {
        return Text.split(commands, ' ').contains(Letters.lower(command.name()));
    }

    String help() {
        return help;
    }
}
