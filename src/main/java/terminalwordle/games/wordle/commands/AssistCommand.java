package terminalwordle.games.wordle.commands;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.command.Arguments;
import terminalwordle.command.Command;
import terminalwordle.command.Option;
import terminalwordle.engine.Request;
import terminalwordle.games.wordle.assist.Assist;
import terminalwordle.store.Settings;

/** {@code assist}. */
public final class AssistCommand extends Command.Playing {
    private static final List<Option> OPTIONS = Lists.joined(WordleOptions.ONE_BOARD, Option.LISTS);

    public AssistCommand() {
        super("assist", "", "Get help with a Wordle played elsewhere", OPTIONS);
    }

    @Override
    public Request request(Arguments arguments, Settings settings, boolean interactive) {
        return Assist.request(WordleOptions.rulesFor(arguments, List.of()));
    }
}
