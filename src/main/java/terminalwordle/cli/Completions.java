package terminalwordle.cli;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.command.Command;
import terminalwordle.command.Option;
import terminalwordle.messages.Message;
import terminalwordle.messages.Voice;

/** The scripts with which shells complete a command line, made from the table of commands and options. */
@SuppressWarnings("NotAMessage")
record Completions(List<Command> commands) {
    /** No shell gives these signs a meaning inside a word. */
    private static final String HARMLESS_SIGNS = "-_.";

    /** Returns the script for bash or zsh. Their templates differ only in how they offer choices and files. */
    String bourne(String shell) {
        StringBuilder valueCases = new StringBuilder();
        for (Option option : Command.options(commands)) {
            if (option.takesValue()) {
                valueCases.append("    " + escaped(option.flag()) + ") " + bourneOffer(option) + "; return ;;\n");
            }
        }
        StringBuilder commandCases = new StringBuilder();
        for (Command command : commands) {
            if (!command.nameless()) {
                commandCases.append("      " + escaped(command.word()) + ") " + bourneOffer(command) + "; return ;;\n");
            }
        }
        return Generate.template("completion." + shell)
                .replace("@VALUES@\n", valueCases)
                .replace("@COMMANDS@\n", commandCases)
                .replace("@FIRST@", commandWords() + " " + flags(Command.usual(commands)));
    }

    private static String bourneOffer(Option option) {
        if (option.takesFile()) {
            return "_wordle_files";
        }
        return ("_wordle_offer " + words(option.choices())).strip();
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
        return words(flags);
    }

    private String commandWords() {
        return words(Command.words(commands));
    }

    String fish() {
        String noCommandYet = "not __fish_seen_subcommand_from " + commandWords();
        StringBuilder script = new StringBuilder("complete -c wordle -f\n");
        for (Command command : commands) {
            String condition = noCommandYet;
            if (!command.nameless()) {
                script.append(fishRule(noCommandYet, "-a " + escaped(command.word()), command.summary()));
                condition = "__fish_seen_subcommand_from " + escaped(command.word());
            }
            if (command.takesFile()) {
                script.append("complete -c wordle -n " + quotedForFish(condition) + " -F\n");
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
            Message description = option.help();
            if (!flag.equals(option.flag())) {
                description = ProgramSays.TURN_OFF.with(option.named());
            }
            String name = flag.substring("--".length());
            rules.append(fishRule(condition, "-l " + escaped(name) + fishOffer(option), description));
        }
        return rules.toString();
    }

    private static String fishOffer(Option option) {
        if (option.takesFile()) {
            return " -r -F";
        }
        if (option.takesValue()) {
            return " -x -a " + quotedForFish(words(option.choices()));
        }
        return "";
    }

    private static String fishRule(String condition, String offer, Message description) {
        String text = quotedForFish(Voice.USUAL.say(description));
        return "complete -c wordle -n " + quotedForFish(condition) + " " + offer + " -d " + text + "\n";
    }

    /** Between single quotes, fish gives a meaning only to the backslash and to the quote itself. */
    private static String quotedForFish(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    private static String words(List<String> words) {
        return String.join(" ", words.stream().map(Completions::escaped).toList());
    }

    /** All three shells take a sign literally after a backslash. */
    private static String escaped(String word) {
        StringBuilder escaped = new StringBuilder();
        for (char character : word.toCharArray()) {
            if (!Character.isLetterOrDigit(character) && HARMLESS_SIGNS.indexOf(character) < 0) {
                escaped.append('\\');
            }
            escaped.append(character);
        }
        return escaped.toString();
    }
}
