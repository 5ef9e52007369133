package terminalwordle.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.base.Audience;
import terminalwordle.engine.game.Strength;
import terminalwordle.host.Host;
import terminalwordle.host.StandardStream;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;
import terminalwordle.settings.LanguageSetting;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.store.disk.TextFiles;
import terminalwordle.words.Language;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.layout.EntryKind;

/** A command line that has been taken apart. Its methods refuse values and combinations that make no sense. */
public final class Arguments {
    /** A switch that was given has this value. */
    static final String ON = "on";

    /** A switch that was given in its {@code --no-} form has this value. */
    static final String OFF = "off";

    public static final String STANDARD_INPUT = "-";

    private final Command command;
    private final List<String> operands;
    private final Map<Option, String> options;
    private final Map<Option, List<String>> repeated;

    /** The lists are kept once they are read, because a file may be a pipe that can be read only once. */
    private Optional<WordLists> lists = Optional.empty();

    private final Map<String, WordFile> wordFiles = new HashMap<>();
    private Optional<ColumnChoice> columns = Optional.empty();

    Arguments(Command command, List<String> operands, Map<Option, String> options, Map<Option, List<String>> repeated) {
        this.command = command;
        this.operands = operands;
        this.options = options;
        this.repeated = repeated;
    }

    public Command command() {
        return command;
    }

    public List<String> operands() {
        return operands;
    }

    /** Tells whether an option was given at all, even in its {@code --no-} form. */
    public boolean mentions(Option option) {
        return options.containsKey(option);
    }

    /** Tells whether an option was given a value, or a switch was turned on. */
    public boolean has(Option option) {
        if (option.takesValue()) {
            return mentions(option);
        }
        return value(option).equals(ON);
    }

    /** Returns the empty text for an option that was not given. */
    public String value(Option option) {
        return options.getOrDefault(option, "");
    }

    /** Returns every value of an option that may be given many times, in the order of the command line. */
    public List<String> values(Option option) {
        return repeated.getOrDefault(option, List.of());
    }

    public Optional<String> given(Option option) {
        if (!has(option)) {
            return Optional.empty();
        }
        return Optional.of(value(option));
    }

    public OptionalInt number(Option option, Range range) {
        if (!has(option)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(range.parseInt(option.named(), value(option)));
    }

    /** Returns the seed, which is given as {@code --seed} or as the first operand. */
    public OptionalLong seed() {
        return seedAt(0);
    }

    /** Returns the seed, which is given as {@code --seed} or as the operand at some place. */
    public OptionalLong seedAt(int place) {
        boolean asOperand = operands.size() > place;
        if (asOperand && has(Options.SEED)) {
            throw Problem.usage(ArgumentSays.SEED_GIVEN_TWICE);
        }
        if (asOperand) {
            return OptionalLong.of(Range.SEEDS.parse(ArgumentSays.A_SEED, operands.get(place)));
        }
        if (has(Options.SEED)) {
            return OptionalLong.of(Range.SEEDS.parse(ArgumentSays.A_SEED, value(Options.SEED)));
        }
        return OptionalLong.empty();
    }

    /** Refuses an option together with any of some others, and gives the reason. */
    public void exclude(Option option, Message reason, Option... others) {
        if (!has(option)) {
            return;
        }
        for (Option other : others) {
            if (other.equals(Options.SEED) && !operands.isEmpty()) {
                throw Problem.usage(ArgumentSays.EXCLUDES_A_SEED.with(option.named(), reason));
            }
            if (has(other)) {
                throw Problem.usage(ArgumentSays.EXCLUDES.with(option.named(), other.named(), reason));
            }
        }
    }

    /** Refuses some options unless the one that they depend on is given too. */
    public void require(Option needed, Option... dependents) {
        for (Option dependent : dependents) {
            if (has(dependent) && !has(needed)) {
                throw Problem.usage(ArgumentSays.NEEDS.with(dependent.named(), needed.named()));
            }
        }
    }

    /** Returns how well the computer is to play. */
    public Strength level(Strength usual) {
        require(Options.VERSUS, Options.LEVEL);
        if (!has(Options.LEVEL)) {
            return usual;
        }
        return Strength.named(Options.LEVEL.named(), value(Options.LEVEL));
    }

    /** Returns the settings for this run. An option beats a saved setting, which beats the default. */
    public Settings settingsInForce(Host host, Settings saved) {
        Audience reader = command.startsAGame() ? host.audienceOfAGame() : host.audience(StandardStream.OUTPUT);
        return host.usualSettings(saved, reader).overriddenBy(settings());
    }

    /** Returns the settings that the options override for this run. */
    public Settings settings() {
        Settings settings = Settings.DEFAULTS;
        for (Option option : command.options()) {
            // A file's own alphabet is no choice of the language setting.
            boolean ownAlphabet = option.equals(Options.LANGUAGE) && customLanguage();
            if (mentions(option) && option.setting().isPresent() && !ownAlphabet) {
                settings = overridden(settings, option, option.setting().get());
            }
        }
        return settings;
    }

    /** Two switches may share a setting, as --hard and --strict do. The one that the command lists later wins. */
    private Settings overridden(Settings settings, Option option, Setting<?> setting) {
        String earlier = settings.chosen().getOrDefault(setting, "");
        if (has(option) && earlier.equals(OFF)) {
            throw Problem.usage(ArgumentSays.CONTRADICTION.with(option.named(), As.typed("--no-" + setting.key())));
        }
        if (option.takesValue()) {
            return settings.with(setting, setting.choice(value(option)));
        }
        if (has(option)) {
            return settings.with(setting, option.choices().get(0));
        }
        if (earlier.isEmpty()) {
            return settings.with(setting, OFF);
        }
        return settings;
    }

    /** Returns the encoding of the files that the command reads, standard input among them. */
    public Charset encoding() {
        if (!has(Options.ENCODING)) {
            return UTF_8;
        }
        String name = value(Options.ENCODING);
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw Problem.usage(ArgumentSays.UNKNOWN_ENCODING.with(As.quoted(name), TextFiles.USUAL_ENCODINGS));
        }
    }

    /** Refuses an encoding that is unknown, or that has nothing to apply to. */
    void checkEncoding() {
        if (!has(Options.ENCODING)) {
            return;
        }
        boolean fileAsOperand = command.takesFile() && !operands.isEmpty();
        boolean fileAsOption = has(Options.WORDS) || has(Options.DICTIONARY) || command.readsAFileByAnOption(this);
        if (!fileAsOperand && !fileAsOption && !readsStandardInput()) {
            throw Problem.usage(ArgumentSays.ENCODING_NEEDS_A_FILE);
        }
        encoding();
    }

    /** Tells whether a dash stands in place of the operands. */
    public boolean readsStandardInput() {
        return operands.equals(List.of(STANDARD_INPUT));
    }

    /** Returns the lists that the word files give, in the language that goes with them. */
    public WordLists wordLists() {
        if (lists.isEmpty()) {
            lists = Optional.of(new WordFileArguments(this).read());
        }
        return lists.get();
    }

    /** Tells whether the command takes cards or phrases from a file that it has been given. */
    public boolean namesADeck() {
        boolean named = command.operands().startWithWordFile() ? !operands.isEmpty() : has(Options.WORDS);
        return named && command.entries(this) != EntryKind.WORDS;
    }

    /** Returns the file of answers, which must have been named, before any language is applied to it. */
    public WordFile answerFile() {
        return new WordFileArguments(this).answers().orElseThrow();
    }

    /** Returns the same command line with its deck's table read in a way that the player has chosen. */
    public Arguments readingBy(ColumnChoice choice) {
        Arguments chosen = new Arguments(command, operands, options, repeated);
        chosen.wordFiles.putAll(wordFiles);
        chosen.columns = Optional.of(choice);
        return chosen;
    }

    /** Returns the command line as if an option had been given this value too. */
    public Arguments with(Option option, String value) {
        Map<Option, String> more = new HashMap<>(options);
        more.put(option, value);
        Arguments longer = new Arguments(command, operands, more, repeated);
        longer.wordFiles.putAll(wordFiles);
        longer.columns = columns;
        return longer;
    }

    /** Returns the command line as if a switch had been turned on too. */
    public Arguments with(Option option) {
        return with(option, ON);
    }

    Optional<ColumnChoice> columns() {
        return columns;
    }

    /** Reads a word file from the disk only once, however many ways its table is then read in. */
    WordFile wordFile(String name) {
        return wordFiles.computeIfAbsent(name, unread -> TextFiles.wordFile(name, encoding()));
    }

    /** Returns the language of the word files, or else that of the option. The saved setting has no say here. */
    public Language language() {
        if (wordLists().own()) {
            return wordLists().language();
        }
        return settings().get(LanguageSetting.LANGUAGE);
    }

    boolean customLanguage() {
        String named = value(Options.LANGUAGE);
        boolean hasAWordFile = has(Options.WORDS)
                || (command.operands().startWithWordFile() && !operands().isEmpty());
        return hasAWordFile ? Language.meansOwnLetters(named) : named.equalsIgnoreCase(Language.CUSTOM);
    }
}
