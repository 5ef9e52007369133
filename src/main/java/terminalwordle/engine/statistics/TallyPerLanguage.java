package terminalwordle.engine.statistics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import terminalwordle.base.JsonObject;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.store.format.Entry;
import terminalwordle.words.Language;

/** The games of one kind, counted for each language apart. */
public final class TallyPerLanguage {
    private final String kind;
    private final Tally english = new Tally(0);
    private final SortedMap<String, Tally> others = new TreeMap<>();

    public TallyPerLanguage(String kind) {
        this.kind = kind;
    }

    /** Counts a game if it is of this kind, and says whether it was. */
    public boolean add(Entry game) {
        if (!game.kind().equals(kind)) {
            return false;
        }
        tallyOf(game.language()).add(game);
        return true;
    }

    private Tally tallyOf(Language language) {
        if (language.english()) {
            return english;
        }
        return others.computeIfAbsent(language.name(), name -> new Tally(0));
    }

    public Tally english() {
        return english;
    }

    /** Returns a row for each language that has been played. */
    public List<Report.Line> rows(Message title, Function<Tally, Message> figures) {
        List<Report.Line> rows = new ArrayList<>();
        if (english.played() > 0) {
            rows.add(Report.Line.labelled(title, figures.apply(english)));
        }
        others.forEach((language, tally) ->
                rows.add(Report.Line.labelled(Raw.of(Raw.text(title) + ", " + language), figures.apply(tally))));
        return rows;
    }

    /** Returns an object with a member for each language but English that has been played. */
    public JsonObject othersAsJson(Function<Tally, JsonObject> figures) {
        JsonObject json = new JsonObject();
        for (Map.Entry<String, Tally> language : others.entrySet()) {
            json = json.with(language.getKey(), figures.apply(language.getValue()));
        }
        return json;
    }
}
