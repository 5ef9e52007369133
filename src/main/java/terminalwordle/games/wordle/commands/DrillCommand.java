package terminalwordle.games.wordle.commands;

import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.PlayingCommand;
import terminalwordle.frontend.Request;
import terminalwordle.games.wordle.drill.DrillRequest;
import terminalwordle.settings.Settings;

/** Starts the drill, which sets the player's worst positions again. */
public final class DrillCommand extends PlayingCommand {
    public DrillCommand() {
        super("drill", Operands.NONE, WordleCommandSays.DRILL_HELP, List.of());
    }

    @Override
    public Request request(Arguments arguments, Settings settings, Audience player) {
        return new DrillRequest();
    }
}
