package terminalwordle.games.wordle.commands.log;

import java.time.LocalDate;
import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.bridge.Raw;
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
    private static final Option ALL = Option.switchOf("all", Raw.of("List every game, as a pipe always does"));
    private static final String POINTER = "wordle review --game 1 reviews the newest.";

    public HistoryCommand() {
        super(
                "history",
                Operands.NONE,
                Raw.of("List your finished Wordles, newest first"),
                List.of(ALL, Options.JSON, Options.PLAIN, Options.ASCII));
    }

    @Override
    public void run(Arguments arguments, Host host, Catalogue catalogue) {
        Store store = host.store();
        Settings saved = store.config().settings(catalogue.settings());
        Output output = output(arguments, host, saved);
        History history = new History(WordleScoreboard.of(catalogue.playerRecord(store, host)));
        if (arguments.has(Options.JSON)) {
            output.verbatim(history.json().toString());
        } else if (output.reader() == Audience.PERSON) {
            Language language = saved.get(LanguageSetting.LANGUAGE);
            LocalDate today = host.now().toLocalDate();
            if (arguments.has(ALL) || !host.isTerminal(StandardStream.OUTPUT)) {
                output.report(history.inFull(language, today, POINTER));
            } else {
                output.report(history.inLines(language, today, POINTER));
            }
        } else {
            history.pipedLines().forEach(each -> output.line(Raw.of(each)));
        }
        output.warnings(store.notices());
        output.flush();
    }
}
