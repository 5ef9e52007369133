package terminalwordle.engine.statistics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Lists;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.store.format.Entry;

/** The scoreboards of all the games together. */
public record Statistics(List<Scoreboard> boards) {
    public static final Message TITLE = StatisticsSays.TITLE;

    /** Counts an entry on the first scoreboard that takes it, and says whether one did. */
    public boolean add(Entry entry) {
        try {
            for (Scoreboard board : boards) {
                if (board.add(entry)) {
                    return true;
                }
            }
            return false;
        } catch (Problem nonsense) {
            return false;
        }
    }

    /** Returns the word that was to be found, or nothing for an entry that is no game. */
    public Optional<String> answerOf(Entry entry) {
        for (Scoreboard board : boards) {
            Optional<String> answer = board.answerOf(entry);
            if (answer.isPresent()) {
                return answer;
            }
        }
        return Optional.empty();
    }

    /** Returns those of some entries that are games that count, each under a key that a correction does not change. */
    public Map<String, Entry> games(List<Entry> entries) {
        Map<String, Entry> games = new LinkedHashMap<>();
        for (Entry entry : entries) {
            if (answerOf(entry).isPresent()) {
                games.put(keyOf(entry), entry);
            }
        }
        return games;
    }

    private String keyOf(Entry entry) {
        for (Scoreboard board : boards) {
            Optional<String> key = board.lastingKey(entry);
            if (key.isPresent()) {
                return key.get();
            }
        }
        return entry.id();
    }

    /** Names one of the {@link #games} to the player. */
    public Message titleOf(Entry game) {
        for (Scoreboard board : boards) {
            Optional<Message> title = board.titleOf(game);
            if (title.isPresent()) {
                return title.get();
            }
        }
        return As.own(game.id());
    }

    public Report report() {
        return titled(Lists.joined(highlights(), afterTheHighlights()));
    }

    /** Returns a person's report without what takes a while to work out. */
    public Report counts() {
        return titled(Lists.joined(highlights(), sectionsAfter(highlights())));
    }

    private static Report titled(List<Report.Line> lines) {
        return new Report(TITLE, lines);
    }

    public List<Report.Line> highlights() {
        return fromEach(Scoreboard::highlights);
    }

    /** Returns the rest of a person's report, which takes a while to work out. */
    public List<Report.Line> afterTheHighlights() {
        List<Report.Line> findings = new ArrayList<>();
        List<Report.Line> charts = new ArrayList<>();
        for (Scoreboard board : boards) {
            Scoreboard.Insights insights = board.insights();
            findings.addAll(insights.findings());
            charts.addAll(insights.charts());
        }
        List<Report.Line> sections = sectionsAfter(Lists.joined(highlights(), findings));
        if (!charts.isEmpty() && Lists.last(sections).equals(Report.Line.BLANK)) {
            // The charts bring a blank line of their own.
            sections = Lists.withoutLast(sections);
        }
        return Lists.joined(Lists.joined(findings, sections), charts);
    }

    private List<Report.Line> sectionsAfter(List<Report.Line> lead) {
        List<Report.Line> sections = fromEach(Scoreboard::lines);
        if (lead.isEmpty()) {
            return sections;
        }
        return Lists.joined(List.of(Report.Line.BLANK), sections);
    }

    private List<Report.Line> fromEach(Function<Scoreboard, List<Report.Line>> part) {
        return boards.stream().flatMap(board -> part.apply(board).stream()).toList();
    }

    public JsonObject json() {
        JsonObject json = new JsonObject();
        for (Scoreboard board : boards) {
            json = json.withMembersOf(board.json());
        }
        return json;
    }
}
