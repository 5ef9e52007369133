package terminalwordle.cli;

import java.util.List;
import terminalwordle.bridge.Raw;
import terminalwordle.command.ArgumentParser;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.PrintingCommand;
import terminalwordle.frontend.Catalogue;
import terminalwordle.host.Host;
import terminalwordle.output.Output;

/** Prints all that {@code --help} leaves out. */
final class HelpCommand extends PrintingCommand {
    static final String WORD = "help";

    private final Games games;

    HelpCommand(Games games) {
        super(WORD, Operands.one("[COMMAND]"), Raw.of("List every command and option"), List.of());
        this.games = games;
    }

    @Override
    public void run(Arguments arguments, Host host, Catalogue catalogue) {
        Output output = output(arguments, host, catalogue);
        Usage usage = new Usage(games, output.spoken());
        if (arguments.operands().isEmpty()) {
            output.print(usage.fullHelp());
        } else {
            Arguments asked = ArgumentParser.parse(arguments.operands(), games.commands());
            output.print(usage.help(asked.command()));
        }
        output.flush();
    }
}
