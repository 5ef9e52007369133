package terminalwordle.cli.commands;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Options;
import terminalwordle.command.PrintingCommand;
import terminalwordle.engine.statistics.Statistics;
import terminalwordle.frontend.Catalogue;
import terminalwordle.host.Host;
import terminalwordle.messages.Problem;
import terminalwordle.output.Output;
import terminalwordle.settings.Settings;
import terminalwordle.store.ExportFile;
import terminalwordle.store.Store;
import terminalwordle.store.format.RecordText;

/** Writes the record and the settings to one file, which {@link ImportCommand} reads on another machine. */
public final class ExportCommand extends PrintingCommand {
    public ExportCommand() {
        super(
                "export",
                Operands.file("FILE"),
                Raw.of("Write your record and settings to a file, for another machine"),
                List.of(Options.ASCII));
    }

    @Override
    public void run(Arguments arguments, Host host, Catalogue catalogue) {
        if (arguments.operands().isEmpty()) {
            throw Problem.usage(Raw.of("name the file to write: " + usage()));
        }
        String name = arguments.operands().get(0);
        Store store = host.store();
        Statistics statistics = catalogue.playerRecord(store, host).statistics();
        RecordText record = store.record().whole();
        Settings settings = store.config().settings(catalogue.settings());
        ExportFile.write(record.exportedWith(settings), name, catalogue.referee());

        Output output = output(arguments, host, catalogue);
        output.warnings(store.notices());
        List<String> written = new ArrayList<>();
        written.add(Text.count(statistics.games(record.entries()).size(), "game"));
        if (catalogue
                .webFigures()
                .flatMap(figures -> figures.in(record.entries()))
                .isPresent()) {
            written.add("your imported figures");
        }
        if (!settings.chosen().isEmpty()) {
            written.add("your settings");
        }
        output.aside(Raw.of("Wrote " + Text.listed(written, "and") + " to " + Text.quoted(name)
                + ". On the other machine, give it to wordle import."));
    }
}
