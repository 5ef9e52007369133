package terminalwordle.cli;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terminalwordle.words.Resources;
import terminalwordle.words.Text;

/** The help, the man page and the shell completions, all made from the table of commands and options. */
final class Usage {
    private static final String ABOUT = "Wordle, Hangman and Scrabble hands in your terminal, with a coach.";
    private static final String IN_A_GAME = "In a game, Tab opens the menu and Ctrl-C quits. In line mode, type :help.";
    private static final int COLUMN = 27;

    private Usage() {}

    static String version() {
        return "wordle " + Resources.lines("version.txt").get(0);
    }

    static String help(Command command) {
        StringBuilder help = new StringBuilder();
        if (command == Command.PLAY) {
            help.append("Usage: wordle [COMMAND] [OPTION...]\n\n" + ABOUT + "\n\nCommands:\n");
            Stream.of(Command.values()).forEach(each -> row(help, each.usage(), each.summary()));
        } else {
            help.append("Usage: " + command.usage() + " [OPTION...]\n\n" + command.summary() + "\n");
        }
        help.append("\nOptions:\n");
        options(command).forEach(option -> row(help, option.usage(), option.help()));
        help.append(command == Command.PLAY ? "\nwordle COMMAND --help lists that command's options." : "");
        return help.append(command.isGame() ? "\n" + IN_A_GAME + "\n" : "").toString();
    }

    private static void row(StringBuilder help, String name, String text) {
        String margin = "\n" + " ".repeat(COLUMN + 2);
        help.append("  " + Text.padRight(name, COLUMN) + String.join(margin, Text.wrap(text, 78 - COLUMN)) + "\n");
    }

    private static List<Option> options(Command command) {
        return Stream.of(Option.values())
                .filter(option -> option.appliesTo(command))
                .toList();
    }

    private static String flags(Command command) {
        return options(command).stream()
                .flatMap(option -> option.flags().stream())
                .collect(Collectors.joining(" "));
    }

    static String manPage() {
        StringBuilder commands = new StringBuilder();
        for (Command command : Command.values()) {
            commands.append(".TP\n.B " + roff(command.usage()) + "\n" + roff(command.summary()) + "\n");
        }
        StringBuilder options = new StringBuilder();
        for (Option option : Option.values()) {
            String where = Stream.of(Command.values())
                    .filter(option::appliesTo)
                    .map(command -> command == Command.PLAY ? "wordle" : command.word())
                    .collect(Collectors.joining(", "));
            options.append(
                    ".TP\n.B " + roff(option.usage()) + "\n" + roff(option.help()) + ".\n.br\nFor: " + where + ".\n");
        }
        return template("wordle.1")
                .replace("@VERSION@", version())
                .replace("@COMMANDS@\n", commands)
                .replace("@OPTIONS@\n", options);
    }

    private static String roff(String text) {
        return text.replace("-", "\\-").replace("'", "\\(aq");
    }

    /** The bash and zsh scripts differ only in the words that offer choices and files. */
    static String bourneCompletion(String shell) {
        StringBuilder values = new StringBuilder();
        for (Option option : Option.values()) {
            if (option.takesValue()) {
                String offer =
                        option.takesFile() ? "_wordle_files" : "_wordle_offer " + String.join(" ", option.choices());
                values.append("    " + option.flag() + ") " + offer.strip() + "; return ;;\n");
            }
        }
        StringBuilder commands = new StringBuilder();
        for (String word : Command.words()) {
            commands.append("      " + word + ") _wordle_offer "
                    + flags(Command.named(word).orElseThrow()) + "; return ;;\n");
        }
        return template("completion." + shell)
                .replace("@VALUES@\n", values)
                .replace("@COMMANDS@\n", commands)
                .replace("@FIRST@", String.join(" ", Command.words()) + " " + flags(Command.PLAY));
    }

    static String fishCompletion() {
        String noCommand = "not __fish_seen_subcommand_from " + String.join(" ", Command.words());
        StringBuilder script = new StringBuilder("complete -c wordle -f\n");
        for (Command command : Command.values()) {
            if (command != Command.PLAY) {
                script.append("complete -c wordle -n '" + noCommand + "' -a " + command.word() + " -d \""
                        + command.summary() + "\"\n");
            }
            String condition = command == Command.PLAY ? noCommand : "__fish_seen_subcommand_from " + command.word();
            for (Option option : options(command)) {
                String value = option.takesFile()
                        ? " -r -F"
                        : option.takesValue() ? " -x -a '" + String.join(" ", option.choices()) + "'" : "";
                option.flags()
                        .forEach(flag -> script.append("complete -c wordle -n '" + condition + "' -l "
                                + flag.substring(2) + value + " -d \""
                                + (flag.equals(option.flag()) ? option.help() : "Turn " + option.flag() + " off")
                                + "\"\n"));
            }
        }
        return script.toString();
    }

    private static String template(String name) {
        return String.join("\n", Resources.lines("templates/" + name)) + "\n";
    }
}
