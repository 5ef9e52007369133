package terminalwordle.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.words.Letters;
import terminalwordle.words.Lists;
import terminalwordle.words.Problem;
import terminalwordle.words.Range;
import terminalwordle.words.Text;

/** A command line taken apart. A switch that was given has the value {@code on}, or in its no- form {@code off}. */
record Arguments(Command command, List<String> operands, Map<Option, String> options) {
    static final int LONGEST_ARGUMENT = 4096;
    static final int MOST_ARGUMENTS = 200;

    static Arguments parse(List<String> words) {
        if (words.size() > MOST_ARGUMENTS) {
            throw Problem.usage("there can be at most " + MOST_ARGUMENTS + " arguments, not " + words.size());
        }
        List<String> operands = new ArrayList<>();
        Map<Option, String> options = new LinkedHashMap<>();
        boolean optionsEnded = false;
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = limited(rest.next());
            boolean negativeNumber = word.length() > 1 && Character.isDigit(word.charAt(1));
            if (optionsEnded || !word.startsWith("-") || negativeNumber) {
                operands.add(word);
            } else if (word.equals("--")) {
                optionsEnded = true;
            } else {
                readOption(word.equals("-h") ? Option.HELP.flag() : word, rest, options);
            }
        }
        Optional<Command> named = operands.isEmpty() ? Optional.empty() : Command.named(operands.get(0));
        Arguments arguments = new Arguments(
                named.orElse(Command.PLAY), operands.subList(named.isPresent() ? 1 : 0, operands.size()), options);
        if (!arguments.has(Option.HELP) && !arguments.has(Option.VERSION)) {
            arguments.check();
        }
        return arguments;
    }

    private static String limited(String word) {
        if (word.length() > LONGEST_ARGUMENT) {
            throw Problem.usage("an argument can have at most " + LONGEST_ARGUMENT + " characters");
        }
        return word;
    }

    private static void readOption(String word, Iterator<String> rest, Map<Option, String> options) {
        int equals = word.indexOf('=');
        String flag = equals < 0 ? word : word.substring(0, equals);
        Option option = find(flag);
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

    private static Option find(String flag) {
        List<String> known = new ArrayList<>();
        for (Option option : Option.values()) {
            if (option.flags().contains(flag)) {
                return option;
            }
            known.addAll(option.flags());
        }
        throw Problem.usage(
                "unknown option " + Text.quoted(flag) + Text.suggestion(flag, Lists.joined(known, Command.words())));
    }

    private void check() {
        if (command == Command.PLAY && !operands.isEmpty() && Letters.allLetters(operands.get(0))) {
            String word = operands.get(0);
            String hint = Text.suggestion(word, Lists.joined(Command.words(), List.of("--help", "--version")));
            throw Problem.usage(Text.quoted(word) + " is neither a command nor a seed number"
                    + (hint.isEmpty() ? "; see wordle --help" : hint));
        }
        for (Option option : options.keySet()) {
            if (!option.appliesTo(command)) {
                List<String> others = Stream.of(Command.values())
                        .filter(option::appliesTo)
                        .map(Command::invocation)
                        .toList();
                throw Problem.usage(option.flag() + " does not apply to " + Text.quoted(command.invocation())
                        + (others.size() == 1 ? "; it is for " + Text.quoted(others.get(0)) : ""));
            }
        }
        int most = command == Command.SOLVE || command == Command.REVIEW
                ? MOST_ARGUMENTS
                : command.takesSeed() || command == Command.CHALLENGE ? 1 : 0;
        if (operands.size() > most) {
            throw Problem.usage("unexpected " + Text.quoted(operands.get(most)) + "; the usage is " + command.usage());
        }
    }

    boolean has(Option option) {
        return options.containsKey(option)
                && (option.takesValue() || value(option).equals("on"));
    }

    /** Empty for an option that was not given. */
    String value(Option option) {
        return options.getOrDefault(option, "");
    }

    OptionalInt number(Option option, Range range) {
        return has(option) ? OptionalInt.of(range.parseInt(option.flag(), value(option))) : OptionalInt.empty();
    }

    OptionalLong seed() {
        if (!operands.isEmpty() && has(Option.SEED)) {
            throw Problem.usage("the seed is given twice");
        }
        boolean given = !operands.isEmpty() || has(Option.SEED);
        return given
                ? OptionalLong.of(
                        Range.SEEDS.parse("a seed", operands.isEmpty() ? value(Option.SEED) : operands.get(0)))
                : OptionalLong.empty();
    }

    /** Refuses an option together with any of some others, and says why. */
    void exclude(Option option, String reason, Option... others) {
        for (Option other : others) {
            boolean seed = other == Option.SEED && command.takesSeed() && !operands.isEmpty();
            if (has(option) && (has(other) || seed)) {
                throw Problem.usage(
                        option.flag() + " does not go with " + (seed ? "a seed" : other.flag()) + ": " + reason);
            }
        }
    }

    void require(Option needed, Option... dependents) {
        for (Option dependent : dependents) {
            if (has(dependent) && !has(needed)) {
                throw Problem.usage(dependent.flag() + " needs " + needed.flag());
            }
        }
    }

    /** The settings that options override for this run. */
    Settings settings() {
        Settings settings = Settings.DEFAULTS;
        for (Map.Entry<Option, String> given : options.entrySet()) {
            Optional<Setting> setting = given.getKey().setting();
            if (setting.isPresent()) {
                settings = settings.with(setting.get(), setting.get().choice(given.getValue()));
            }
        }
        if (has(Option.STRICT) && value(Option.HARD).equals("off")) {
            throw Problem.usage("--strict and --no-hard do not go together");
        }
        boolean strictGiven = options.containsKey(Option.STRICT);
        return has(Option.STRICT)
                ? settings.with(Setting.HARD, "strict")
                : strictGiven && !has(Option.HARD) ? settings.with(Setting.HARD, "off") : settings;
    }
}
