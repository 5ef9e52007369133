package terminalwordle.games.wordle.commands;

import java.util.List;
import terminalwordle.command.Arguments;
import terminalwordle.command.Command;
import terminalwordle.engine.Request;
import terminalwordle.games.wordle.drill.DrillRequest;
import terminalwordle.store.Settings;

/** {@code drill}. */
public final class DrillCommand extends Command.Playing {
    public DrillCommand() {
        super("drill", "", "Practise the positions where you lost most", List.of());
    }

    @Override
    public Request request(Arguments arguments, Settings settings, boolean interactive) {
        return new DrillRequest();
    }
}
