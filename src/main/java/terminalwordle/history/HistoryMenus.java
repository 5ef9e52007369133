package terminalwordle.history;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.GameType;
import terminalwordle.frontend.LineCommand;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Question;
import terminalwordle.history.months.LongView;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.parsing.Range;

/** The ways to one game's history and its last game, in the menus and in line mode. The game must have a history. */
public final class HistoryMenus {
    private static final String HISTORY = ":history";

    private HistoryMenus() {}

    /** Returns the entry for the full screen's page, on which Enter opens a game's review. */
    public static MenuEntry entry(GameType type) {
        Choice page = new Choice.WorkOut(session -> onTheScreen(type, session));
        return MenuEntry.of(HistorySays.HISTORY.with(type.shortTitle()), HistorySays.HISTORY_NOTE, page);
    }

    /** The record is read once, and the months and every search are taken from that page. */
    private static Choice onTheScreen(GameType type, Session session) {
        HistoryPage page = pageOf(type, session);
        if (page.games().isEmpty()) {
            return new Choice.Read(page.forTheScreen());
        }
        Choice months = new Choice.WorkOut(later -> LongView.of(type, page.games(), later.skills())
                .onTheScreen(month -> page.only(Selection.ofMonth(month)).forTheScreen()));
        Question word = Question.of(HistorySays.ASK_FOR_A_WORD, typed -> found(Selection.ofWord(typed), page));
        List<MenuEntry> keys = List.of(
                MenuEntry.of(HistorySays.TO_THE_MONTHS, Message.NONE, months).on('m'),
                MenuEntry.of(HistorySays.TO_FIND, Message.NONE, new Choice.Ask(word))
                        .on('f'));
        return new Choice.Browse(page.forTheScreen(), keys, Optional.empty());
    }

    private static Choice found(Selection wanted, HistoryPage page) {
        return new Choice.WorkOut(session -> new Choice.Read(page.only(wanted).forTheScreen()));
    }

    public static List<LineCommand> lineCommands(GameType type) {
        LastGame last = new LastGame(type.history().orElseThrow(), type.shortTitle());
        return List.of(
                new LineCommand(
                        ":review", HistorySays.REVIEW_HELP, LineCommand.Purpose.LOOKS_BACK, last::reviewInLines),
                new LineCommand(":share", HistorySays.SHARE_HELP, LineCommand.Purpose.LOOKS_BACK, none -> last.share()),
                new LineCommand(
                        HISTORY,
                        HistorySays.HISTORY_HELP,
                        LineCommand.Purpose.USES_THE_RECORD,
                        words -> new Choice.WorkOut(session -> new Choice.Read(inLines(words, type, session)))));
    }

    /** Lists the latest games, the months, or the games of a month or with a word. A number reviews that game. */
    private static Report inLines(List<String> words, GameType type, Session session) {
        if (words.isEmpty()) {
            Report latest = pageOf(type, session).latest(HISTORY);
            return new Report(latest.title(), Lists.plus(latest.lines(), Report.Line.text(HistorySays.MORE_IN_LINES)));
        }
        // The command's options are taken too, with their dashes or without.
        String first = words.get(0).replaceFirst("^--", "");
        String rest = String.join(" ", words.subList(1, words.size()));
        if (first.equals("months")) {
            return monthsInLines(type, session);
        }
        if (Range.isDigits(first)) {
            return HistoryPage.reviewOf(
                    HistoryPage.numbered(first, type.history().orElseThrow().read(session.record())));
        }
        return pageOf(type, session).only(selection(first, rest)).latest(HISTORY);
    }

    private static Selection selection(String first, String rest) {
        if (first.equals("find")) {
            return Selection.ofWord(rest);
        }
        if (first.equals("month")) {
            return Selection.ofMonth(Selection.monthTyped(rest));
        }
        if (first.matches("\\d+(?:[-./].*)?")) {
            return Selection.ofMonth(Selection.monthTyped(first));
        }
        throw Problem.usage(HistorySays.NOT_IN_THE_HISTORY.with(As.quoted(first)));
    }

    private static Report monthsInLines(GameType type, Session session) {
        LongView view = LongView.of(type, pageOf(type, session).games(), session.skills())
                .ratedQuickly();
        Report quick = view.quickPart();
        List<Report.Line> rest =
                view.rest(HistoryCommand.commandToRateAll(type), month -> As.typed(HISTORY + " " + month));
        return new Report(quick.title(), Lists.joined(quick.lines(), rest));
    }

    private static HistoryPage pageOf(GameType type, Session session) {
        return HistoryPage.of(
                type, session.record(), session.language(), session.now().toLocalDate());
    }
}
