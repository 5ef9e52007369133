package terminalwordle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.bridge.Speech;
import terminalwordle.command.Command;
import terminalwordle.command.Option;
import terminalwordle.words.Resources;

/** The help and the man page, both made from the table of commands and options. */
final class Usage {
    private static final int SCREEN_WIDTH = 79;
    private static final String IN_A_GAME = "In a game, Tab opens the menu and Ctrl-C quits. In line mode, type :help.";
    private static final String ANY_COMMAND = "wordle [COMMAND]";
    private static final String INDENT = "  ";
    private static final int NAME_WIDTH = 27;
    private static final int TEXT_WIDTH = 51;

    private final List<Command> commands;
    private final String about;

    private final boolean spoken;

    Usage(Games games) {
        this(games, false);
    }

    Usage(Games games, boolean spoken) {
        this.spoken = spoken;
        commands = games.commands();
        about = Text.listed(games.titles(), "and") + " in your terminal, with a coach";
    }

    static String version() {
        return "wordle " + Resources.lines("version.txt").get(0);
    }

    String help(Command command) {
        if (command.nameless()) {
            return shortHelp(command);
        }
        StringBuilder help = new StringBuilder();
        help.append(usageLine(command.usage()) + "\n");
        String summary = spoken ? Speech.sentence(Raw.text(command.summary())) : Raw.text(command.summary());
        help.append(summary + "\n\n");
        help.append("Options:\n" + optionRows(command.options()));
        if (command.startsAGame()) {
            help.append("\n" + IN_A_GAME + "\n");
        }
        return help.toString();
    }

    /** This help has to fit one screen, so it describes only the commands that start a game. */
    private String shortHelp(Command usual) {
        StringBuilder help = new StringBuilder(usageLine(ANY_COMMAND) + about + ".\n\n");
        List<String> others = new ArrayList<>();
        for (Command command : commands) {
            if (command.startsAGame()) {
                help.append(row(command.usage(), Raw.text(command.summary())));
            } else if (!command.word().equals(HelpCommand.WORD)) {
                others.add(command.word());
            }
        }
        help.append("\n" + optionRows(usual.commonOptions()));
        help.append("\n" + IN_A_GAME + "\n");
        for (String line : Text.wrap("More commands: " + String.join(", ", others) + ".", SCREEN_WIDTH)) {
            help.append(line + "\n");
        }
        help.append("See them all with wordle help, or one with wordle COMMAND --help.\n");
        return help.toString();
    }

    /** Lists every command, and the options of the one without a name. */
    String fullHelp() {
        StringBuilder help = new StringBuilder(usageLine(ANY_COMMAND) + "\nCommands:\n");
        for (Command command : commands) {
            help.append(row(command.usage(), Raw.text(command.summary())));
        }
        help.append("\nOptions:\n" + optionRows(Command.usual(commands).options()));
        help.append("\nwordle COMMAND --help lists that command's options.\n");
        return help.toString();
    }

    private String usageLine(String usage) {
        if (spoken) {
            return "Usage: " + inWords(usage) + ", and then any options.\n";
        }
        return "Usage: " + usage + " [OPTION...]\n";
    }

    /** Says in words what the brackets, bars and dots of a usage mean. */
    private static String inWords(String usage) {
        return usage.replace("[no-]", "")
                .replace("...", " and so on")
                .replace("..", " to ")
                .replace("|", " or ")
                .replace(" [", ", with an optional ")
                .replace("]", "");
    }

    private String optionRows(List<Option> options) {
        StringBuilder rows = new StringBuilder();
        for (Option option : options) {
            rows.append(row(option.usage(), Raw.text(option.help())));
        }
        return rows.toString();
    }

    private String row(String name, String text) {
        if (spoken) {
            return inWords(name) + ": " + Speech.sentence(text) + "\n";
        }
        String lineBreak = "\n" + INDENT + " ".repeat(NAME_WIDTH);
        String wrapped = String.join(lineBreak, Text.wrap(text, TEXT_WIDTH));
        return INDENT + Text.padRight(name, NAME_WIDTH) + wrapped + "\n";
    }

    String manPage() {
        StringBuilder commandItems = new StringBuilder();
        for (Command command : commands) {
            commandItems.append(manItem(command.usage(), Raw.text(command.summary())));
        }
        StringBuilder optionItems = new StringBuilder();
        for (Option option : Command.options(commands)) {
            optionItems.append(manItem(option.usage(), Raw.text(option.help()) + "."));
            optionItems.append(".br\nFor: " + commandsTaking(option) + ".\n");
        }
        return template("wordle.1")
                .replace("@VERSION@", version())
                .replace("@ABOUT@", about)
                .replace("@COMMANDS@\n", commandItems)
                .replace("@OPTIONS@\n", optionItems);
    }

    private String commandsTaking(Option option) {
        StringJoiner names = new StringJoiner(", ");
        for (Command command : commands) {
            if (command.options().contains(option)) {
                names.add(command.nameless() ? "wordle" : command.word());
            }
        }
        return names.toString();
    }

    private static String manItem(String name, String text) {
        return ".TP\n.B " + escapedForMan(name) + "\n" + escapedForMan(text) + "\n";
    }

    /** The man program would turn these two into typographic characters, which cannot be pasted into a shell. */
    private static String escapedForMan(String text) {
        return text.replace("-", "\\-").replace("'", "\\(aq");
    }

    static String template(String name) {
        return String.join("\n", Resources.lines("templates/" + name)) + "\n";
    }
}
