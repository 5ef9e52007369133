package terminalwordle.command;

import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.base.Lists;
import terminalwordle.frontend.Request;
import terminalwordle.messages.Message;
import terminalwordle.settings.Settings;

/** A command that starts a game. It takes the options for the look of the screen without naming them. */
public abstract non-sealed class PlayingCommand extends Command {
    protected PlayingCommand(String word, Operands operands, Message summary, List<Option> options) {
        super(word, operands, summary, Lists.joined(options, Options.LOOK));
    }

    /** Says which game is wanted. It runs before the screen is touched, so it refuses whatever makes no sense. */
    public abstract Request request(Arguments arguments, Settings settings, Audience player);

    @Override
    public boolean startsAGame() {
        return true;
    }
}
