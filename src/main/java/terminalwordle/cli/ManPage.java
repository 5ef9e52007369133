package terminalwordle.cli;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.command.Command;
import terminalwordle.command.Option;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Voice;

/** The man page, made from its template and from the table of commands and options. */
record ManPage(Games games) {
    private static final int DIGITS_OF_A_CODE_POINT = 4;

    String text() {
        List<Command> commands = games.commands();
        StringBuilder commandItems = new StringBuilder();
        for (Command command : commands) {
            commandItems.append(item(command.usage(), command.summary()));
        }
        StringBuilder optionItems = new StringBuilder();
        for (Option option : Command.options(commands)) {
            Message takers = ProgramSays.COMMANDS_OF_AN_OPTION.with(commandsTaking(option, commands));
            optionItems.append(item(option.usage(), ProgramSays.WHAT_AN_OPTION_DOES.with(option.help())));
            optionItems.append(".br\n" + escaped(takers) + "\n");
        }
        return Generate.template("wordle.1")
                .replace("@VERSION@", escaped(As.typed(Main.version())))
                .replace("@ABOUT@", escaped(ProgramSays.TAGLINE.with(games.titles())))
                .replace("@COMMANDS@\n", commandItems)
                .replace("@OPTIONS@\n", optionItems);
    }

    private static Message commandsTaking(Option option, List<Command> commands) {
        List<Message> names = new ArrayList<>();
        for (Command command : commands) {
            if (command.options().contains(option)) {
                names.add(As.typed(command.nameless() ? Command.PROGRAM : command.word()));
            }
        }
        return As.commas(names);
    }

    private static String item(Message usage, Message description) {
        return ".TP\n.B " + escaped(usage) + "\n" + escaped(description) + "\n";
    }

    /** Writes a message so that the man program shows every character of it, and takes none for a request. */
    static String escaped(Message message) {
        String text = Voice.USUAL.say(message);
        StringBuilder escaped = new StringBuilder();
        if (text.startsWith(".")) {
            // A line that starts with a dot is a request, unless this empty character comes first.
            escaped.append("\\&");
        }
        for (int character : text.codePoints().toArray()) {
            escaped.append(escaped(character));
        }
        return escaped.toString();
    }

    /** A bare hyphen or apostrophe would become a typographic one, which cannot be pasted into a shell. */
    private static String escaped(int character) {
        if (character > '~') {
            String number = Letters.upper(Integer.toHexString(character));
            return "\\[u" + Text.padWithZeros(number, DIGITS_OF_A_CODE_POINT) + "]";
        }
        return switch (character) {
            case '\\' -> "\\e";
            case '-' -> "\\-";
            case '\'' -> "\\(aq";
            case '"' -> "\\(dq";
            case '\n' -> " ";
            default -> Character.toString(character);
        };
    }
}
