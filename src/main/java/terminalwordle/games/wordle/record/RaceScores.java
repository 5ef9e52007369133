package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Lists;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Strength;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.store.format.Entry;

/** The score against each level of the computer, in each variant. It is filled while the record is read, and then only read. */
public final class RaceScores {
    private final SortedMap<String, Map<RaceResult, Integer>> scores = new TreeMap<>();

    /** Counts a finished Wordle if it was a race. */
    void add(Entry game, Rules rules) {
        if (game.fact("race").isEmpty()) {
            return;
        }
        RaceResult result = Entry.constant(game.fact("race"), RaceResult.class);
        Strength level = Entry.constant(game.fact("rival"), Strength.class);
        Map<RaceResult, Integer> score =
                scores.computeIfAbsent(name(level, rules), name -> new EnumMap<>(RaceResult.class));
        score.merge(result, 1, Integer::sum);
    }

    /** Returns a name such as {@code easy} or {@code best, 6 letters}. */
    private static String name(Strength level, Rules rules) {
        List<String> parts = Lists.joined(List.of(level.spelled()), Raw.text(WordleWording.variant(rules)));
        return String.join(", ", parts);
    }

    private int count(String name, RaceResult result) {
        return scores.getOrDefault(name, Map.of()).getOrDefault(result, 0);
    }

    public Message against(Strength level, Rules rules) {
        return against(name(level, rules));
    }

    private Message against(String name) {
        int won = count(name, RaceResult.WON);
        int drawn = count(name, RaceResult.DRAWN);
        int lost = count(name, RaceResult.LOST);
        return Raw.of("Against " + name + ": " + won + " won, " + drawn + " drawn, " + lost + " lost");
    }

    /** Before the first race there are no lines, not even a heading. */
    List<Report.Line> lines() {
        if (scores.isEmpty()) {
            return List.of();
        }
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(Raw.of("Races with the computer")));
        for (String name : scores.keySet()) {
            lines.add(Report.Line.text(against(name)));
        }
        lines.add(Report.Line.BLANK);
        return lines;
    }

    JsonObject json() {
        JsonObject json = new JsonObject();
        for (String name : scores.keySet()) {
            JsonObject score = new JsonObject()
                    .with("won", count(name, RaceResult.WON))
                    .with("drawn", count(name, RaceResult.DRAWN))
                    .with("lost", count(name, RaceResult.LOST));
            json = json.with(name, score);
        }
        return json;
    }
}
