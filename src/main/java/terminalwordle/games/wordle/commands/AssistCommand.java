package terminalwordle.games.wordle.commands;

import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.command.PlayingCommand;
import terminalwordle.frontend.Request;
import terminalwordle.games.wordle.assist.AssistRequest;
import terminalwordle.settings.Settings;

/** Starts the assistant, which helps with a game that is played elsewhere. */
public final class AssistCommand extends PlayingCommand {
    private static final List<Option> OPTIONS = WordleOptions.around(List.of(), Options.LISTS);

    public AssistCommand() {
        super("assist", Operands.NONE, WordleCommandSays.ASSIST_HELP, OPTIONS);
    }

    @Override
    public Request request(Arguments arguments, Settings settings, Audience player) {
        return new AssistRequest(WordleOptions.rulesFor(arguments, List.of()));
    }
}
