package terminalwordle.cli;

import java.util.List;
import terminalwordle.command.Arguments;
import terminalwordle.command.Command;
import terminalwordle.command.Invocation;
import terminalwordle.command.Option;
import terminalwordle.engine.Statistics;
import terminalwordle.plain.Output;
import terminalwordle.store.Store;

/** {@code stats}: the record of every game. */
final class StatsCommand extends Command.Printing {
    StatsCommand() {
        super("stats", "", "Show your record", List.of(Option.JSON, Option.PLAIN, Option.ASCII));
    }

    @Override
    public void run(Arguments arguments, Invocation invocation) {
        Store store = Store.of(invocation.host().environment());
        Output output = invocation.output(store);
        Statistics statistics = invocation.statistics(store, output);
        if (arguments.has(Option.JSON)) {
            output.line(statistics.json());
        } else {
            output.report(statistics.report(!invocation.host().outputIsTerminal()));
        }
        output.flush();
    }
}
