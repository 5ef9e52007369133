package terminalwordle.command;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;
import terminalwordle.engine.Strength;
import terminalwordle.store.LanguageSetting;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.TextFiles;
import terminalwordle.words.Language;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

/** A command line taken apart. A switch that was given has the value {@code on}, or in its no- form {@code off}. */
public final class Arguments {
    static final int LONGEST_ARGUMENT = 4096;
    static final int MOST_ARGUMENTS = 200;

    private final Command command;
    private final List<String> operands;
    private final Map<Option, String> options;
    /** Kept, because a file may be a pipe that can be read only once. */
    private Optional<WordLists> lists = Optional.empty();

    private Arguments(Command command, List<String> operands, Map<Option, String> options) {
        this.command = command;
        this.operands = operands;
        this.options = options;
    }

    public Command command() {
        return command;
    }

    public List<String> operands() {
        return operands;
    }

    /** Whether an option was given, even in its no- form. */
    public boolean mentions(Option option) {
        return options.containsKey(option);
    }

    public static Arguments parse(List<String> words, List<Command> commands) {
        if (words.size() > MOST_ARGUMENTS) {
            throw Problem.usage("there can be at most " + MOST_ARGUMENTS + " arguments, not " + words.size());
        }
        List<String> operands = new ArrayList<>();
        Map<Option, String> options = new LinkedHashMap<>();
        boolean optionsEnded = false;
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = limited(rest.next());
            boolean negativeNumber = word.length() > 1 && Character.isDigit(word.charAt(1));
            if (optionsEnded
                    || !word.startsWith("-")
                    || negativeNumber
                    || named(operands, commands).isOperand(word)) {
                operands.add(word);
            } else if (word.equals("--")) {
                optionsEnded = true;
            } else {
                readOption(word.equals("-h") ? Option.HELP.flag() : word, rest, commands, options);
            }
        }
        Command command = named(operands, commands);
        int named = command.word().isEmpty() ? 0 : 1;
        Arguments arguments = new Arguments(command, operands.subList(named, operands.size()), options);
        if (!arguments.has(Option.HELP) && !arguments.has(Option.VERSION)) {
            arguments.check(commands);
        }
        return arguments;
    }

    private static Command named(List<String> operands, List<Command> commands) {
        for (Command command : commands) {
            if (!operands.isEmpty() && command.word().equals(operands.get(0))) {
                return command;
            }
        }
        return commands.get(0);
    }

    private static String limited(String word) {
        if (word.length() > LONGEST_ARGUMENT) {
            throw Problem.usage("an argument can have at most " + LONGEST_ARGUMENT + " characters");
        }
        return word;
    }

    private static void readOption(
            String word, Iterator<String> rest, List<Command> commands, Map<Option, String> options) {
        int equals = word.indexOf('=');
        String flag = equals < 0 ? word : word.substring(0, equals);
        Option option = find(flag, commands);
        String value;
        if (!option.takesValue()) {
            if (equals >= 0) {
                throw Problem.usage(flag + " takes no value");
            }
            value = flag.equals(option.flag()) ? "on" : "off";
        } else {
            value = equals >= 0 ? word.substring(equals + 1) : rest.hasNext() ? limited(rest.next()) : "";
            if (value.isEmpty() || (equals < 0 && value.startsWith("--"))) {
                throw Problem.usage(flag + " needs a value: " + option.usage());
            }
        }
        String earlier = options.put(option, value);
        if (earlier != null && !earlier.equals(value)) {
            throw Problem.usage(
                    option.takesValue()
                            ? flag + " is given twice"
                            : String.join(" and ", option.flags()) + " do not go together");
        }
    }

    private static Option find(String flag, List<Command> commands) {
        List<String> known = new ArrayList<>();
        for (Option option : Command.options(commands)) {
            if (option.flags().contains(flag)) {
                return option;
            }
            known.addAll(option.flags());
        }
        throw Problem.usage("unknown option " + Text.quoted(flag)
                + Text.suggestion(flag, Lists.joined(known, Command.words(commands))));
    }

    private void check(List<Command> commands) {
        if (command.word().isEmpty() && !operands.isEmpty() && Letters.allLetters(operands.get(0))) {
            String word = operands.get(0);
            String hint = Text.suggestion(word, Lists.joined(Command.words(commands), List.of("--help", "--version")));
            throw Problem.usage(Text.quoted(word) + " is neither a command nor a seed number"
                    + (hint.isEmpty() ? "; see wordle --help" : hint));
        }
        for (Option option : options.keySet()) {
            if (!command.options().contains(option)) {
                List<String> others = commands.stream()
                        .filter(other -> other.options().contains(option))
                        .map(Command::invocation)
                        .toList();
                throw Problem.usage(option.flag() + " does not apply to " + Text.quoted(command.invocation())
                        + (others.size() == 1 ? "; it is for " + Text.quoted(others.get(0)) : ""));
            }
        }
        int most = command.mostOperands();
        if (operands.size() > most) {
            throw Problem.usage("unexpected " + Text.quoted(operands.get(most)) + "; the usage is " + command.usage());
        }
    }

    public boolean has(Option option) {
        return options.containsKey(option)
                && (option.takesValue() || value(option).equals("on"));
    }

    /** Empty for an option that was not given. */
    public String value(Option option) {
        return options.getOrDefault(option, "");
    }

    public OptionalInt number(Option option, Range range) {
        return has(option) ? OptionalInt.of(range.parseInt(option.flag(), value(option))) : OptionalInt.empty();
    }

    public OptionalLong seed() {
        return seed(0);
    }

    /** The option, or the operand after some others. */
    public OptionalLong seed(int place) {
        boolean operand = operands.size() > place;
        if (operand && has(Option.SEED)) {
            throw Problem.usage("the seed is given twice");
        }
        return operand || has(Option.SEED)
                ? OptionalLong.of(Range.SEEDS.parse("a seed", operand ? operands.get(place) : value(Option.SEED)))
                : OptionalLong.empty();
    }

    /** Refuses an option together with any of some others, and says why. */
    public void exclude(Option option, String reason, Option... others) {
        for (Option other : others) {
            boolean seed = other.equals(Option.SEED) && !operands.isEmpty();
            if (has(option) && (has(other) || seed)) {
                throw Problem.usage(
                        option.flag() + " does not go with " + (seed ? "a seed" : other.flag()) + ": " + reason);
            }
        }
    }

    public void require(Option needed, Option... dependents) {
        for (Option dependent : dependents) {
            if (has(dependent) && !has(needed)) {
                throw Problem.usage(dependent.flag() + " needs " + needed.flag());
            }
        }
    }

    /** How well the computer is to play. */
    public Strength level(Strength usual) {
        require(Option.VERSUS, Option.LEVEL);
        return has(Option.LEVEL) ? Strength.named(Option.LEVEL.flag(), value(Option.LEVEL)) : usual;
    }

    /** The settings that options override for this run. Of two switches for one setting, the later goes further. */
    public Settings settings() {
        Settings settings = Settings.DEFAULTS;
        for (Option option : command.options()) {
            if (option.setting().isEmpty()
                    || !mentions(option)
                    || (option.equals(Option.LANGUAGE) && customLanguage())) {
                continue;
            }
            Setting<?> setting = option.setting().get();
            String earlier = settings.chosen().getOrDefault(setting, "");
            if (has(option) && earlier.equals("off")) {
                throw Problem.usage(option.flag() + " and --no-" + setting.key() + " do not go together");
            }
            if (has(option) || earlier.isEmpty()) {
                String given =
                        has(option) && !option.takesValue() ? option.choices().get(0) : value(option);
                settings = settings.with(setting, setting.choice(given));
            }
        }
        return settings;
    }

    /** The lists that the word files give, in the language that goes with them. */
    public WordLists wordLists() {
        if (lists.isEmpty()) {
            Optional<String> answers = command.wordFile(this);
            if (answers.isEmpty() && (customLanguage() || (has(Option.COLUMN) && !has(Option.DICTIONARY)))) {
                throw Problem.usage((customLanguage() ? "--language custom" : Option.COLUMN.flag()) + " needs "
                        + Option.WORDS.flag());
            }
            lists = Optional.of(WordLists.of(
                    given(Option.LANGUAGE),
                    wordFile(answers, true),
                    wordFile(given(Option.DICTIONARY), answers.isEmpty())));
            if (answers.isEmpty() && lists.get().language().custom()) {
                throw Problem.usage("a dictionary in an alphabet of its own needs answers in it too; give them with "
                        + Option.WORDS.flag());
            }
        }
        return lists.get();
    }

    /** That of the word files or of the option. The saved setting has no say here. */
    public Language language() {
        return wordLists().own() ? wordLists().language() : settings().get(LanguageSetting.LANGUAGE);
    }

    private boolean customLanguage() {
        return value(Option.LANGUAGE).equalsIgnoreCase(Language.CUSTOM);
    }

    public Optional<String> given(Option option) {
        return has(option) ? Optional.of(value(option)) : Optional.empty();
    }

    private Optional<WordFile> wordFile(Optional<String> name, boolean takesColumn) {
        if (name.isEmpty()) {
            return Optional.empty();
        }
        WordFile file = TextFiles.wordFile(name.get());
        return Optional.of(takesColumn && has(Option.COLUMN) ? file.withColumn(value(Option.COLUMN)) : file);
    }
}
