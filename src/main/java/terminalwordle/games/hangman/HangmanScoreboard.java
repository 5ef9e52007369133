package terminalwordle.games.hangman;

import java.util.List;
import terminalwordle.base.Json;
import terminalwordle.base.Report;
import terminalwordle.base.Text;
import terminalwordle.engine.Scoreboard;
import terminalwordle.engine.Tally;
import terminalwordle.store.Entry;

/** Hangman's line of the statistics. */
record HangmanScoreboard(Tally games) implements Scoreboard {
    @Override
    public boolean add(Entry entry) {
        return games.addIfOf(HangmanGame.KIND, entry);
    }

    @Override
    public List<Report.Line> lines() {
        String points = Text.count(games.points(), "point");
        return List.of(Scoreboard.row("Hangman", games.played() + " played, " + games.won() + " won, " + points));
    }

    @Override
    public String json() {
        return Json.members(
                "hangman", Json.object("played", games.played(), "won", games.won(), "points", games.points()));
    }
}
