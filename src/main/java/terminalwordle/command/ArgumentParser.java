package terminalwordle.command;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Problem;

/** Takes a command line apart. Options may stand anywhere in it, as {@code --tries 4} or as {@code --tries=4}. */
public final class ArgumentParser {
    static final int MOST_ARGUMENTS = 200;
    private static final int LONGEST_ARGUMENT = 4096;

    private final List<Command> commands;
    private final Iterator<String> rest;
    private final List<String> operands = new ArrayList<>();
    private final Map<Option, String> options = new LinkedHashMap<>();

    private ArgumentParser(List<String> words, List<Command> commands) {
        this.commands = commands;
        this.rest = words.iterator();
    }

    public static Arguments parse(List<String> words, List<Command> commands) {
        if (words.size() > MOST_ARGUMENTS) {
            throw Problem.usage(Raw.of("there can be at most " + MOST_ARGUMENTS + " arguments, not " + words.size()));
        }
        return new ArgumentParser(words, commands).parse();
    }

    private Arguments parse() {
        readWords();
        Command command = command();
        if (!command.nameless()) {
            operands.remove(0);
        }
        Arguments arguments = new Arguments(command, operands, options);
        boolean onlyAsking = options.containsKey(Options.HELP) || options.containsKey(Options.VERSION);
        if (!onlyAsking) {
            checkCommandWord(command);
            checkOptions(command);
            checkOperands(command);
            arguments.checkEncoding();
        }
        return arguments;
    }

    private void readWords() {
        boolean optionsEnded = false;
        while (rest.hasNext()) {
            String word = nextWord();
            if (optionsEnded || isOperand(word)) {
                operands.add(word);
            } else if (word.equals("--")) {
                optionsEnded = true;
            } else if (word.equals("-h")) {
                readOption(Options.HELP.flag());
            } else {
                readOption(word);
            }
        }
    }

    private String nextWord() {
        String word = rest.next();
        if (word.length() > LONGEST_ARGUMENT) {
            throw Problem.usage(Raw.of("an argument can have at most " + LONGEST_ARGUMENT + " characters"));
        }
        return word;
    }

    private boolean isOperand(String word) {
        if (!word.startsWith("-")) {
            return true;
        }
        boolean negativeNumber = word.length() > 1 && Character.isDigit(word.charAt(1));
        return negativeNumber || command().isOperand(word);
    }

    /** Returns the command that the first operand so far names, or else the usual one. */
    private Command command() {
        for (Command command : commands) {
            if (!operands.isEmpty() && command.word().equals(operands.get(0))) {
                return command;
            }
        }
        return Command.usual(commands);
    }

    private void readOption(String word) {
        String[] parts = word.split("=", 2);
        String flag = parts[0];
        boolean valueAttached = parts.length == 2;
        Option option = find(flag);
        if (!option.takesValue()) {
            if (valueAttached) {
                throw Problem.usage(Raw.of(flag + " takes no value"));
            }
            setSwitch(option, flag);
        } else if (valueAttached) {
            setValue(option, parts[1]);
        } else {
            setValue(option, nextValue(option));
        }
    }

    private void setSwitch(Option option, String flag) {
        String state = flag.equals(option.flag()) ? Arguments.ON : Arguments.OFF;
        if (contradicts(option, state)) {
            throw Problem.usage(Raw.of(String.join(" and ", option.flags()) + " do not go together"));
        }
        options.put(option, state);
    }

    private String nextValue(Option option) {
        if (!rest.hasNext()) {
            throw missingValue(option);
        }
        String value = nextWord();
        if (value.startsWith("--")) {
            throw missingValue(option);
        }
        return value;
    }

    private void setValue(Option option, String value) {
        if (value.isEmpty()) {
            throw missingValue(option);
        }
        if (contradicts(option, value)) {
            throw Problem.usage(Raw.of(option.flag() + " is given twice"));
        }
        options.put(option, value);
    }

    private static Problem missingValue(Option option) {
        return Problem.usage(Raw.of(option.flag() + " needs a value: " + option.usage()));
    }

    private boolean contradicts(Option option, String value) {
        return options.containsKey(option) && !value.equals(options.get(option));
    }

    private Option find(String flag) {
        List<String> known = new ArrayList<>();
        for (Option option : Command.options(commands)) {
            if (option.flags().contains(flag)) {
                return option;
            }
            known.addAll(option.flags());
        }
        known.addAll(Command.words(commands));
        throw Problem.usage(Raw.of("unknown option " + Text.quoted(flag) + Text.suggestion(flag, known)));
    }

    /** The usual command takes only a number, so a word in its place is most likely a mistyped command. */
    private void checkCommandWord(Command command) {
        if (!command.nameless() || operands.isEmpty() || !Letters.allLetters(operands.get(0))) {
            return;
        }
        String word = operands.get(0);
        List<String> known = Lists.joined(Command.words(commands), List.of("--help", "--version"));
        String advice = Text.suggestion(word, known);
        if (advice.isEmpty()) {
            advice = "; see wordle --help";
        }
        throw Problem.usage(Raw.of(Text.quoted(word) + " is neither a command nor a seed number" + advice));
    }

    private void checkOptions(Command command) {
        for (Option option : options.keySet()) {
            if (!command.options().contains(option)) {
                throw misplaced(option, command);
            }
        }
    }

    private Problem misplaced(Option option, Command command) {
        String complaint = option.flag() + " does not apply to " + Text.quoted(command.invocation());
        List<Command> takers = commands.stream()
                .filter(other -> other.options().contains(option))
                .toList();
        if (takers.size() == 1) {
            return Problem.usage(Raw.of(
                    complaint + "; it is for " + Text.quoted(takers.get(0).invocation())));
        }
        return Problem.usage(Raw.of(complaint));
    }

    private void checkOperands(Command command) {
        int most = command.operands().most();
        if (operands.size() > most) {
            throw Problem.usage(
                    Raw.of("unexpected " + Text.quoted(operands.get(most)) + "; the usage is " + command.usage()));
        }
    }
}
