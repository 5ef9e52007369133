package terminalwordle.games.wordle.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.base.Lists;
import terminalwordle.games.wordle.cards.CardGo;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.words.Flashcard;

/**
 * What each card of a lesson took to find. The cards stand in the order of the list, so that the summaries of a class can
 * be laid side by side.
 */
record LessonSummary(LessonPlan plan, List<CardGo> played) {
    private static final int GAP = 2;

    /** The entry fills its column, up to where the effort starts. */
    private record Row(Message entry, Message effort, boolean hinted) {
        /** A hinted card stands out by a label in a column of its own. */
        Row labelled(List<Message> efforts) {
            if (!hinted) {
                return this;
            }
            Message column = As.cells(List.of(As.leftIn(efforts, effort), As.own(" ".repeat(GAP))));
            return new Row(entry, LessonSays.HINTED.with(column), true);
        }

        Message text() {
            return LessonSays.ROW_OF_THE_SUMMARY.with(entry, effort);
        }

        Report.Line line() {
            return Report.Line.of(Report.strong(entry), Report.words(effort)).spokenAs(text());
        }
    }

    Report report() {
        return new Report(title(), rows().stream().map(Row::line).toList());
    }

    /** Returns the report under the name of the list and the date. */
    Report withHeading() {
        return new Report(title(), Lists.joined(List.of(Report.Line.text(heading())), report().lines()));
    }

    /** Returns the same as plain lines, which stay on the terminal after the full screen has closed. */
    Message asParting() {
        List<Message> rows = rows().stream().map(Row::text).toList();
        return As.lines(Lists.joined(List.of(title(), heading()), rows));
    }

    private Message title() {
        Message finished = LessonSays.FINISHED.with(As.count(plan.cards().size()), tries(played));
        return withMissesAndHints(finished, played);
    }

    private Message heading() {
        return As.facts(List.of(plan.name(), As.date(plan.date())));
    }

    private List<Row> rows() {
        int longest = plan.cards().stream()
                .mapToInt(card -> Math.min(card.written().length(), Flashcard.LONGEST_SHAPE))
                .max()
                .orElse(0);
        Map<String, List<CardGo>> goesByEntry = goesByEntry();
        List<Row> rows = new ArrayList<>();
        for (Flashcard card : plan.cards()) {
            List<CardGo> goes = goesByEntry.getOrDefault(card.written(), List.of());
            if (!goes.isEmpty()) {
                Message entry = As.leftIn(longest + GAP, card.inATable());
                boolean hinted = goes.stream().anyMatch(go -> go.hints() > 0);
                rows.add(new Row(entry, withMissesAndHints(LessonSays.TRIES.with(tries(goes)), goes), hinted));
            }
        }
        List<Message> efforts = rows.stream().map(Row::effort).toList();
        return rows.stream().map(row -> row.labelled(efforts)).toList();
    }

    private Map<String, List<CardGo>> goesByEntry() {
        Map<String, List<CardGo>> goes = new HashMap<>();
        for (CardGo go : played) {
            if (go.over()) {
                goes.computeIfAbsent(go.card().written(), entry -> new ArrayList<>())
                        .add(go);
            }
        }
        return goes;
    }

    private static Message tries(List<CardGo> goes) {
        return As.count(goes.stream().mapToInt(CardGo::tries).sum());
    }

    /** Returns words such as {@code 8 tries, 1 miss, 2 hints}. */
    private static Message withMissesAndHints(Message tries, List<CardGo> goes) {
        long misses = goes.stream().filter(CardGo::missed).count();
        int hints = goes.stream().mapToInt(CardGo::hints).sum();
        List<Message> figures = new ArrayList<>(List.of(tries));
        if (misses > 0) {
            figures.add(LessonSays.MISSES.with(As.count(misses)));
        }
        if (hints > 0) {
            figures.add(LessonSays.HINTS.with(As.count(hints)));
        }
        return As.commas(figures);
    }
}
