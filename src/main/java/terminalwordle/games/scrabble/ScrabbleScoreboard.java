package terminalwordle.games.scrabble;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.statistics.Scoreboard;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.messages.Report;
import terminalwordle.store.format.Entry;

/** Scrabble's line of the statistics. */
record ScrabbleScoreboard(Tally hands) implements Scoreboard {
    @Override
    public boolean add(Entry entry) {
        if (!entry.kind().equals(ScrabbleGame.KIND)) {
            return false;
        }
        hands.add(entry);
        return true;
    }

    @Override
    public Optional<String> answerOf(Entry entry) {
        if (!entry.kind().equals(ScrabbleGame.KIND)) {
            return Optional.empty();
        }
        // The entry is one of ours, but a hand has no answer.
        return Optional.of("");
    }

    @Override
    public List<Report.Line> lines() {
        if (hands.played() == 0) {
            return List.of();
        }
        return List.of(Report.Line.labelled(Raw.of("Scrabble"), Raw.of(summary())));
    }

    private String summary() {
        String counts = Text.count(hands.played(), "hand") + ", " + Text.count(hands.points(), "point");
        return counts + ", best hand " + hands.bestScore();
    }

    @Override
    public JsonObject json() {
        JsonObject figures = new JsonObject()
                .with("hands", hands.played())
                .with("points", hands.points())
                .with("bestHand", hands.bestScore());
        return new JsonObject().with("scrabble", figures);
    }
}
