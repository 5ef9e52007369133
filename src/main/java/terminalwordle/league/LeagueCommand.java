package terminalwordle.league;

import java.util.List;
import java.util.Optional;
import terminalwordle.chats.Chat;
import terminalwordle.chats.ChatFiles;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Options;
import terminalwordle.command.PagedCommand;
import terminalwordle.engine.shares.Post;
import terminalwordle.frontend.Catalogue;
import terminalwordle.frontend.Request;
import terminalwordle.host.Host;
import terminalwordle.league.data.LeagueCsv;
import terminalwordle.league.data.LeagueJson;
import terminalwordle.league.report.DistinctNames;
import terminalwordle.league.report.LeagueReport;
import terminalwordle.league.report.PlayerReport;
import terminalwordle.league.report.ShownTables;
import terminalwordle.league.screen.LeagueRequest;
import terminalwordle.league.table.League;
import terminalwordle.league.table.Period;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.messages.Voice;
import terminalwordle.output.Output;
import terminalwordle.settings.Settings;

/** Ranks a group from the export of its chat. It only reads, and keeps nothing. */
public final class LeagueCommand extends PagedCommand {
    public LeagueCommand() {
        super("league", Operands.files("FILE..."), LeagueCommandSays.SUMMARY, LeagueOptions.ALL, LeagueOptions.FORMS);
    }

    @Override
    protected boolean isOperand(String word) {
        return word.equals(Arguments.STANDARD_INPUT);
    }

    @Override
    public Request page(Arguments arguments, Host host, Catalogue catalogue) {
        Settings saved = host.store().config().settings(catalogue.settings());
        Voice voice = output(arguments, host, saved).voice();
        LeagueOptions options = LeagueOptions.of(arguments, host, voice);
        Chat chat = LeagueOptions.narrowed(read(arguments, host, catalogue), arguments);
        Optional<String> player = askedFor(chat, arguments);
        return new LeagueRequest(chat, options.period(), options.date(), player);
    }

    /** Once a chat has come on standard input, no key can. */
    @Override
    public boolean asksForText(Arguments arguments) {
        return super.asksForText(arguments) || arguments.operands().contains(Arguments.STANDARD_INPUT);
    }

    @Override
    public void run(Arguments arguments, Host host, Catalogue catalogue) {
        Settings saved = host.store().config().settings(catalogue.settings());
        Output output = output(arguments, host, saved);
        LeagueOptions options = LeagueOptions.of(arguments, host, output.voice());
        Chat read = read(arguments, host, catalogue);
        Chat chat = LeagueOptions.narrowed(read, arguments);
        Optional<String> player = askedFor(chat, arguments);
        if (arguments.has(LeagueOptions.LEFT_OUT)) {
            output.aside(read.summary());
            printLeftOut(read, output);
        } else {
            output.aside(summaryWithAHint(read));
            print(chat.posts(), player, options, arguments, output);
        }
        output.warnings(host.store().notices());
        output.flush();
    }

    private static Optional<String> askedFor(Chat chat, Arguments arguments) {
        return arguments.given(LeagueOptions.ME).map(typed -> new DistinctNames(chat.posts()).playerIn(chat, typed));
    }

    private static Chat read(Arguments arguments, Host host, Catalogue catalogue) {
        ChatFiles files = new ChatFiles(host, catalogue.shareReaders(), arguments.encoding());
        return files.read(arguments.operands(), arguments.values(LeagueOptions.SAME));
    }

    private static Message summaryWithAHint(Chat chat) {
        if (chat.leftOut().isEmpty()) {
            return chat.summary();
        }
        return LeagueCommandSays.SUMMARY_WITH_A_HINT.with(chat.summary(), LeagueOptions.LEFT_OUT.named());
    }

    private static void printLeftOut(Chat chat, Output output) {
        if (chat.leftOut().isEmpty()) {
            output.aside(LeagueCommandSays.NOTHING_LEFT_OUT);
        }
        output.lines(chat.leftOut().stream()
                .map(line -> Report.Line.text(line.sentence()))
                .toList());
    }

    private static void print(
            List<Post> posts, Optional<String> player, LeagueOptions options, Arguments arguments, Output output) {
        Period ofData = options.period().orElse(Period.ALL);
        if (arguments.has(Options.JSON)) {
            output.verbatim(LeagueJson.of(League.of(posts), ofData, options.date(), player)
                    .toString());
        } else if (arguments.has(LeagueOptions.CSV)) {
            LeagueCsv.lines(League.of(posts), ofData, options.date()).forEach(output::verbatim);
        } else if (arguments.has(LeagueOptions.SHARE)) {
            printShares(ShownTables.of(new DistinctNames(posts).league(), options.period(), options.date()), output);
        } else {
            DistinctNames names = new DistinctNames(posts);
            printReports(
                    ShownTables.of(names.league(), options.period(), options.date()), player.map(names::of), output);
        }
    }

    private static void printShares(List<ShownTables> views, Output output) {
        for (int place = 0; place < views.size(); place++) {
            if (place > 0) {
                output.blankLine();
            }
            output.share(views.get(place).share());
        }
    }

    private static void printReports(List<ShownTables> views, Optional<String> player, Output output) {
        List<Report> reports = player.isPresent() ? PlayerReport.of(views, player.get()) : LeagueReport.of(views);
        for (int place = 0; place < reports.size(); place++) {
            if (place > 0) {
                output.blankLine();
                output.blankLine();
            }
            output.reportWrapped(reports.get(place));
        }
        if (player.isEmpty() && output.spoken()) {
            output.line(LeagueCommandSays.MORE_WITH_ME.with(LeagueOptions.ME.named()));
        }
    }
}
