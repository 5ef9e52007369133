package terminalwordle.cli;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.bridge.Raw;
import terminalwordle.command.Command;
import terminalwordle.command.Option;

/** The scripts with which shells complete a command line, made from the table of commands and options. */
record Completions(List<Command> commands) {
    /** Returns the script for bash or zsh. Their templates differ only in how they offer choices and files. */
    String bourne(String shell) {
        StringBuilder valueCases = new StringBuilder();
        for (Option option : Command.options(commands)) {
            if (option.takesValue()) {
                valueCases.append("    " + option.flag() + ") " + bourneOffer(option) + "; return ;;\n");
            }
        }
        StringBuilder commandCases = new StringBuilder();
        for (Command command : commands) {
            if (!command.nameless()) {
                commandCases.append("      " + command.word() + ") " + bourneOffer(command) + "; return ;;\n");
            }
        }
        return Usage.template("completion." + shell)
                .replace("@VALUES@\n", valueCases)
                .replace("@COMMANDS@\n", commandCases)
                .replace("@FIRST@", commandWords() + " " + flags(Command.usual(commands)));
    }

    private static String bourneOffer(Option option) {
        if (option.takesFile()) {
            return "_wordle_files";
        }
        return ("_wordle_offer " + String.join(" ", option.choices())).strip();
    }

    private static String bourneOffer(Command command) {
        if (command.takesFile()) {
            return "_wordle_flags_or_files " + flags(command);
        }
        return "_wordle_offer " + flags(command);
    }

    private static String flags(Command command) {
        List<String> flags = new ArrayList<>();
        for (Option option : command.options()) {
            flags.addAll(option.flags());
        }
        return String.join(" ", flags);
    }

    private String commandWords() {
        return String.join(" ", Command.words(commands));
    }

    String fish() {
        String noCommandYet = "not __fish_seen_subcommand_from " + commandWords();
        StringBuilder script = new StringBuilder("complete -c wordle -f\n");
        for (Command command : commands) {
            String condition = noCommandYet;
            if (!command.nameless()) {
                script.append(fishRule(noCommandYet, "-a " + command.word(), Raw.text(command.summary())));
                condition = "__fish_seen_subcommand_from " + command.word();
            }
            if (command.takesFile()) {
                script.append("complete -c wordle -n '" + condition + "' -F\n");
            }
            for (Option option : command.options()) {
                script.append(fishRules(condition, option));
            }
        }
        return script.toString();
    }

    private static String fishRules(String condition, Option option) {
        StringBuilder rules = new StringBuilder();
        for (String flag : option.flags()) {
            String description = Raw.text(option.help());
            if (!flag.equals(option.flag())) {
                description = "Turn " + option.flag() + " off";
            }
            String name = flag.substring("--".length());
            rules.append(fishRule(condition, "-l " + name + fishOffer(option), description));
        }
        return rules.toString();
    }

    private static String fishOffer(Option option) {
        if (option.takesFile()) {
            return " -r -F";
        }
        if (option.takesValue()) {
            return " -x -a '" + String.join(" ", option.choices()) + "'";
        }
        return "";
    }

    private static String fishRule(String condition, String offer, String description) {
        return "complete -c wordle -n '" + condition + "' " + offer + " -d \"" + description + "\"\n";
    }
}
