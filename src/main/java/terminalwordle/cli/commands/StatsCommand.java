package terminalwordle.cli.commands;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Csv;
import terminalwordle.base.Letters;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.command.PrintingCommand;
import terminalwordle.engine.statistics.PlayerRecord;
import terminalwordle.engine.statistics.Statistics;
import terminalwordle.frontend.Catalogue;
import terminalwordle.host.Host;
import terminalwordle.output.Output;
import terminalwordle.store.Store;
import terminalwordle.store.format.Entry;

/** Prints the record of every game, for a person, a script or a spreadsheet. */
public final class StatsCommand extends PrintingCommand {
    private static final Option CSV = Option.switchOf("csv", GeneralCommandSays.CSV_HELP);

    public StatsCommand() {
        super(
                "stats",
                Operands.NONE,
                GeneralCommandSays.STATS_SUMMARY,
                List.of(Options.JSON, CSV, Options.PLAIN, Options.ASCII));
    }

    @Override
    public void run(Arguments arguments, Host host, Catalogue catalogue) {
        arguments.exclude(CSV, GeneralCommandSays.EACH_IS_A_FORMAT, Options.JSON);
        Store store = host.store();
        Output output = output(arguments, host, store.config().settings(catalogue.settings()));
        PlayerRecord record = catalogue.playerRecord(store, host);
        if (arguments.has(CSV)) {
            printRows(store, record.emptyStatistics(), output);
        } else if (arguments.has(Options.JSON)) {
            output.verbatim(record.statistics().json().toString());
        } else {
            printInTwoSteps(record.statistics(), output);
        }
        output.warnings(store.notices());
        output.flush();
    }

    /** The counts are shown at once, since rating the recent games takes a second or two. */
    private static void printInTwoSteps(Statistics statistics, Output output) {
        output.report(statistics.counts());
        output.flush();
        output.lines(statistics.insights());
    }

    private static void printRows(Store store, Statistics statistics, Output output) {
        output.verbatim("date,game,language,answer,result,score,moves,details");
        // A later entry may replace a logged game, so all are counted before any is printed.
        List<Entry> counted = new ArrayList<>();
        store.record().forEach(entry -> {
            if (statistics.add(entry) && entry.fact("practice").isEmpty()) {
                counted.add(entry);
            }
        });
        for (Entry entry : counted) {
            statistics.answerOf(entry).ifPresent(answer -> output.verbatim(row(entry, answer)));
        }
    }

    private static String row(Entry entry, String answer) {
        return Csv.row(List.of(
                entry.date(),
                entry.kind(),
                entry.language().code(),
                answer,
                Letters.lower(entry.result().name()),
                Integer.toString(entry.score()),
                entry.moves(),
                entry.facts().text()));
    }
}
