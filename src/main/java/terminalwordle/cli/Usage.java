package terminalwordle.cli;

import java.util.List;
import java.util.stream.Collectors;
import terminalwordle.base.Text;
import terminalwordle.command.Command;
import terminalwordle.command.Option;
import terminalwordle.games.GameModule;
import terminalwordle.words.Resources;

/** The help, the man page and the shell completions, all made from the table of commands and options. */
final class Usage {

    private static final String IN_A_GAME = "In a game, Tab opens the menu and Ctrl-C quits. In line mode, type :help.";
    private static final int COLUMN = 27;

    private final List<Command> commands;
    private final String about;

    Usage(Games games) {
        commands = games.commands();
        about = Text.listed(games.modules().stream().map(GameModule::title).toList(), "and")
                + " in your terminal, with a coach";
    }

    static String version() {
        return "wordle " + Resources.lines("version.txt").get(0);
    }

    /** With no command it fits one screen. */
    String help(Command command) {
        StringBuilder help = new StringBuilder();
        if (!command.word().isEmpty()) {
            help.append("Usage: " + command.usage() + " [OPTION...]\n\n" + command.summary() + "\n\nOptions:\n");
            command.options().forEach(option -> row(help, option.usage(), option.help()));
            return help.append(command instanceof Command.Playing ? "\n" + IN_A_GAME + "\n" : "")
                    .toString();
        }
        help.append("Usage: wordle [COMMAND] [OPTION...]\n" + about + ".\n\n");
        commands.stream()
                .filter(Command.Playing.class::isInstance)
                .forEach(each -> row(help, each.usage(), each.summary()));
        help.append('\n');
        command.commonOptions().forEach(option -> row(help, option.usage(), option.help()));
        List<Command> others =
                commands.stream().filter(Command.Printing.class::isInstance).toList();
        return help + "\n" + IN_A_GAME + "\nMore commands: "
                + String.join(
                        ", ",
                        Command.words(others).stream()
                                .filter(word -> !word.equals("help"))
                                .toList()) + ".\nSee them all with wordle help, or one with wordle COMMAND --help.\n";
    }

    /** Every command, and the options of the one without a name. */
    String fullHelp() {
        StringBuilder help = new StringBuilder("Usage: wordle [COMMAND] [OPTION...]\n\nCommands:\n");
        commands.forEach(each -> row(help, each.usage(), each.summary()));
        help.append("\nOptions:\n");
        commands.get(0).options().forEach(option -> row(help, option.usage(), option.help()));
        return help + "\nwordle COMMAND --help lists that command's options.\n";
    }

    private static void row(StringBuilder help, String name, String text) {
        String margin = "\n" + " ".repeat(COLUMN + 2);
        help.append("  " + Text.padRight(name, COLUMN) + String.join(margin, Text.wrap(text, 78 - COLUMN)) + "\n");
    }

    private static String flags(Command command) {
        return command.options().stream()
                .flatMap(option -> option.flags().stream())
                .collect(Collectors.joining(" "));
    }

    String manPage() {
        StringBuilder text = new StringBuilder();
        for (Command command : commands) {
            text.append(".TP\n.B " + roff(command.usage()) + "\n" + roff(command.summary()) + "\n");
        }
        StringBuilder options = new StringBuilder();
        for (Option option : Command.options(commands)) {
            String where = commands.stream()
                    .filter(command -> command.options().contains(option))
                    .map(command -> command.word().isEmpty() ? "wordle" : command.word())
                    .collect(Collectors.joining(", "));
            options.append(
                    ".TP\n.B " + roff(option.usage()) + "\n" + roff(option.help()) + ".\n.br\nFor: " + where + ".\n");
        }
        return template("wordle.1")
                .replace("@VERSION@", version())
                .replace("@ABOUT@", about)
                .replace("@COMMANDS@\n", text)
                .replace("@OPTIONS@\n", options);
    }

    private static String roff(String text) {
        return text.replace("-", "\\-").replace("'", "\\(aq");
    }

    /** The bash and zsh scripts differ only in the words that offer choices and files. */
    String bourneCompletion(String shell) {
        StringBuilder values = new StringBuilder();
        for (Option option : Command.options(commands)) {
            if (option.takesValue()) {
                String offer =
                        option.takesFile() ? "_wordle_files" : "_wordle_offer " + String.join(" ", option.offers());
                values.append("    " + option.flag() + ") " + offer.strip() + "; return ;;\n");
            }
        }
        StringBuilder text = new StringBuilder();
        for (Command command : commands.subList(1, commands.size())) {
            text.append("      " + command.word() + ") _wordle_offer " + flags(command) + "; return ;;\n");
        }
        return template("completion." + shell)
                .replace("@VALUES@\n", values)
                .replace("@COMMANDS@\n", text)
                .replace("@FIRST@", String.join(" ", Command.words(commands)) + " " + flags(commands.get(0)));
    }

    String fishCompletion() {
        String noCommand = "not __fish_seen_subcommand_from " + String.join(" ", Command.words(commands));
        StringBuilder script = new StringBuilder("complete -c wordle -f\n");
        for (Command command : commands) {
            if (!command.word().isEmpty()) {
                script.append("complete -c wordle -n '" + noCommand + "' -a " + command.word() + " -d \""
                        + command.summary() + "\"\n");
            }
            String condition = command.word().isEmpty() ? noCommand : "__fish_seen_subcommand_from " + command.word();
            for (Option option : command.options()) {
                String value = option.takesFile()
                        ? " -r -F"
                        : option.takesValue() ? " -x -a '" + String.join(" ", option.offers()) + "'" : "";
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
