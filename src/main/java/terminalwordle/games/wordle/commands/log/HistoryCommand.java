package terminalwordle.games.wordle.commands.log;

import java.time.LocalDate;
import java.util.List;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.command.PrintingCommand;
import terminalwordle.frontend.Catalogue;
import terminalwordle.games.wordle.logbook.History;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.host.Host;
import terminalwordle.host.StandardStream;
import terminalwordle.output.Output;
import terminalwordle.settings.LanguageSetting;
import terminalwordle.settings.Settings;
import terminalwordle.store.Store;
import terminalwordle.words.Language;

/** Lists the finished Wordles. */
public final class HistoryCommand extends PrintingCommand {
    private static final Option ALL = Option.switchOf("all", LogCommandsSays.ALL_OPTION);

    public HistoryCommand() {
        super(
                "history",
                Operands.NONE,
                LogCommandsSays.HISTORY_SUMMARY,
                List.of(ALL, Options.JSON, Options.PLAIN, Options.ASCII));
    }

    @Override
    public void run(Arguments arguments, Host host, Catalogue catalogue) {
        Store store = host.store();
        Settings saved = store.config().settings(catalogue.settings());
        Output output = output(arguments, host, saved);
        History history = new History(WordleScoreboard.of(catalogue.playerRecord(store, host)));
        Language language = saved.get(LanguageSetting.LANGUAGE);
        LocalDate today = host.now().toLocalDate();
        if (arguments.has(Options.JSON)) {
            output.verbatim(history.json().toString());
        } else if (arguments.has(ALL) || !host.isTerminal(StandardStream.OUTPUT)) {
            output.report(history.inFull(language, today, LogCommandsSays.HOW_TO_REVIEW));
        } else {
            output.report(history.inLines(language, today, LogCommandsSays.HOW_TO_REVIEW));
        }
        output.warnings(store.notices());
        output.flush();
    }
}
