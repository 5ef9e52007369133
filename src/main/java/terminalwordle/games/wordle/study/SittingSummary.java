package terminalwordle.games.wordle.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.games.wordle.cards.CardGo;
import terminalwordle.messages.As;
import terminalwordle.messages.Column;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;

/** How each card of a sitting went, and when it comes back. The card that was played last stands last. */
record SittingSummary(List<StudyTurn> turns, Closing closing, WayIn wayIn) {
    /** What is said when a sitting is over: when to come back, which may be empty, and whether more is on offer. */
    record Closing(Message outlook, boolean offersMore, boolean moreIsDue) {
        static final Closing NONE = new Closing(Message.NONE, false, false);

        static Closing of(Agenda agenda) {
            return new Closing(
                    agenda.outlook(), agenda.offersMore(), !agenda.due().isEmpty());
        }
    }

    /** A card goes by its first go, since finding it after a miss is no news. */
    private record CardRow(Message entry, CardGo first, long daysToWait) {}

    Report report() {
        List<Report.Line> lines = new ArrayList<>();
        List<CardRow> rows = rows();
        List<Message> entries = rows.stream().map(CardRow::entry).toList();
        List<Message> everyWay = rows.stream().map(row -> nameOf(row.first())).toList();
        for (CardRow row : rows) {
            lines.add(line(row, entries, everyWay));
        }
        if (closing.offersMore()) {
            lines.add(Report.Line.text(wayIn.toMoreFromTheSummary()));
        }
        return new Report(title(), lines);
    }

    /** Returns what stays on the terminal after the full screen has closed. */
    Message asParting() {
        return closing.offersMore() ? As.lines(List.of(title(), wayIn.toMoreAfterQuitting())) : title();
    }

    private Message title() {
        List<CardRow> rows = rows();
        long atOnce = rows.stream()
                .filter(row -> row.first().went() == CardGo.Went.AT_ONCE)
                .count();
        Message finished = StudySays.FINISHED.with(As.count(rows.size()), As.count(atOnce));
        return As.spaced(List.of(finished, closing.outlook()));
    }

    private List<CardRow> rows() {
        Map<String, CardRow> rows = new LinkedHashMap<>();
        for (StudyTurn turn : turns) {
            if (turn.go().over()) {
                CardRow earlier = rows.remove(turn.card().key());
                CardGo first = earlier == null ? turn.go() : earlier.first();
                rows.put(turn.card().key(), new CardRow(turn.go().card().inATable(), first, turn.daysToWait()));
            }
        }
        return List.copyOf(rows.values());
    }

    private static Report.Line line(CardRow row, List<Message> entries, List<Message> everyWay) {
        Message entry = As.cells(List.of(As.leftIn(entries, row.entry()), Column.GAP));
        Message how = As.leftIn(everyWay, nameOf(row.first()));
        Message when = StudySays.IN_DAYS.with(As.count(row.daysToWait()));
        Report.Piece rest = Report.words(As.cells(List.of(how, Column.GAP, when)));
        Message spoken = As.commas(List.of(row.entry(), nameOf(row.first()), when));
        return Report.Line.of(Report.strong(entry), rest).spokenAs(spoken);
    }

    private static Message nameOf(CardGo go) {
        return switch (go.went()) {
            case AT_ONCE -> StudySays.AT_ONCE;
            case WITH_HELP -> go.hints() > 0 ? StudySays.WITH_HINTS : StudySays.WITH_TRIES.with(As.count(go.tries()));
            case MISSED -> StudySays.MISSED;
        };
    }
}
