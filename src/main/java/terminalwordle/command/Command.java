package terminalwordle.command;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;
import terminalwordle.engine.Request;
import terminalwordle.store.Settings;

/** A command. With its options, it is the table behind the parser, the help, the completions and the man page. */
public abstract class Command {
    private final String word;
    private final String operands;
    private final String summary;
    private final List<Option> options;

    /** The command whose word is empty runs when none is named. */
    protected Command(String word, String operands, String summary, List<Option> options) {
        this.word = word;
        this.operands = operands;
        this.summary = summary;
        this.options = Lists.joined(options, List.of(Option.HELP, Option.VERSION));
    }

    /** A command that starts a game. */
    public abstract static class Playing extends Command {
        protected Playing(String word, String operands, String summary, List<Option> options) {
            super(word, operands, summary, Lists.joined(options, Option.LOOK));
        }

        /** Refuses whatever makes no sense, before the screen is touched. Piped input is not {@code interactive}. */
        public abstract Request request(Arguments arguments, Settings settings, boolean interactive);
    }

    /** A command that prints its result and ends. */
    public abstract static class Printing extends Command {
        protected Printing(String word, String operands, String summary, List<Option> options) {
            super(word, operands, summary, options);
        }

        public abstract void run(Arguments arguments, Invocation invocation);
    }

    public String word() {
        return word;
    }

    /** {@code wordle daily}, or just {@code wordle}. */
    public String invocation() {
        return ("wordle " + word).strip();
    }

    public String usage() {
        return (invocation() + " " + operands).strip();
    }

    public String summary() {
        return summary;
    }

    public List<Option> options() {
        return options;
    }

    /** The few that the short help has room for. */
    public List<Option> commonOptions() {
        return List.of();
    }

    /** Whether a word that starts with a dash is, all the same, no option. */
    protected boolean isOperand(String word) {
        return false;
    }

    /** The file that the answers come from, if any: the option, or the operand of a command that reads a list. */
    Optional<String> wordFile(Arguments arguments) {
        if (!operands.startsWith("FILE") || !options.contains(Option.COLUMN)) {
            return arguments.given(Option.WORDS);
        }
        if (arguments.operands().isEmpty()) {
            throw Problem.usage("name the word file: " + usage());
        }
        return Optional.of(arguments.operands().get(0));
    }

    int mostOperands() {
        return operands.contains("...")
                ? Arguments.MOST_ARGUMENTS
                : Text.split(operands, ' ').size();
    }

    public static List<String> words(List<Command> commands) {
        return commands.stream()
                .map(Command::word)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The options of some commands, once each. */
    public static List<Option> options(List<Command> commands) {
        Set<Option> all = new LinkedHashSet<>();
        for (Command command : commands) {
            all.addAll(command.options);
        }
        return List.copyOf(all);
    }
}
