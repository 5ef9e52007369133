package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.games.wordle.puzzle.PastGame;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.Report;
import terminalwordle.words.Language;

/** Wordle's statistics as a person reads them: what they look for comes first, and each kind of game takes one line. */
record Overview(WordleScoreboard record) {
    /**
     * One kind of game, counted in two ways.
     *
     * @param withImported has the streaks that the imported games make together with these
     */
    private record Kind(Tally alone, Tally withImported) {
        Kind(Tally tally) {
            this(tally, tally);
        }
    }

    private GamesHere standard() {
        return record.here(Rules.STANDARD);
    }

    private Kind standardGames() {
        return new Kind(standard().gamesAlone(), standard().games());
    }

    private Kind dailies() {
        return new Kind(standard().dailiesAlone(), standard().dailies());
    }

    private Kind logged(Language language) {
        GamesElsewhere elsewhere = record.elsewhere(language);
        return new Kind(elsewhere.loggedAlone(), elsewhere.logged());
    }

    /** Returns each live streak, and the average tries. */
    List<Report.Line> highlights() {
        List<Report.Line> lines = new ArrayList<>();
        // An imported streak that only logged games carry on is told once, as theirs.
        if (dailies().alone().played() > 0 || logged(Language.ENGLISH).alone().played() == 0) {
            addStreak(lines, "Daily streak", dailies(), "day");
        }
        for (Language language : record.logged().languages().values()) {
            String label = language.english() ? "Logged streak" : "Logged, " + language.name();
            addStreak(lines, label, logged(language), "day");
        }
        record.dailyVariants().forEach((name, tally) -> addStreak(lines, "Daily, " + name, new Kind(tally), "day"));
        if (standardGames().alone().played() > 0) {
            addStreak(lines, "Wins in a row", standardGames(), "game");
        }
        Tally all = allStandardGames();
        if (all.won() > 0) {
            String average = Text.decimal(all.averageTries(), 2);
            lines.add(Report.Line.labelled(
                    Raw.of("Average tries"),
                    Raw.of(average + " in " + Text.count(all.won(), "win") + ", of "
                            + Text.count(all.played(), "game"))));
        }
        return lines;
    }

    private static void addStreak(List<Report.Line> lines, String label, Kind kind, String unit) {
        int streak = kind.withImported().currentStreak();
        if (streak == 0) {
            return;
        }
        String length = Text.count(streak, unit);
        int imported = streak - kind.alone().currentStreak();
        if (imported > 0) {
            length += " (" + imported + " imported)";
        }
        lines.add(Report.Line.labelled(
                Raw.of(label),
                Raw.of(length + "; your best is " + kind.withImported().maxStreak())));
    }

    private Tally allStandardGames() {
        Tally all = standard().gamesAlone();
        record.elsewhere(Language.ENGLISH).addTo(all, game -> new PastGame(game).standard());
        return all;
    }

    /** Returns one chart for all standard games, and a line for each kind that has been played. */
    List<Report.Line> sections() {
        List<Report.Line> lines = new ArrayList<>();
        Tally all = allStandardGames();
        if (all.won() > 0) {
            lines.add(Report.Line.heading(Raw.of("Wins, by their tries")));
            lines.addAll(TallyReport.chart(all.distribution(), 0, TallyReport.BAR_WIDTH));
            lines.add(Report.Line.BLANK);
        }
        Map<String, Kind> kinds = new LinkedHashMap<>();
        kinds.put("Wordle here", standardGames());
        kinds.put("Dailies here", dailies());
        kinds.put("Imported", new Kind(imported()));
        for (Language language : record.logged().languages().values()) {
            kinds.put(language.english() ? "Logged" : "Logged, " + language.name(), logged(language));
        }
        record.variants().forEach((name, tally) -> kinds.put(Text.capitalised(name), new Kind(tally)));
        kinds.values().removeIf(kind -> kind.alone().played() == 0);
        if (kinds.isEmpty()) {
            lines.add(Report.Line.labelled(Raw.of("Wordle"), Raw.of("No games yet.")));
        }
        kinds.forEach((name, kind) -> lines.add(Report.Line.labelled(Raw.of(name), Raw.of(results(kind)))));
        lines.add(Report.Line.BLANK);
        return lines;
    }

    private Tally imported() {
        Tally tally = new Tally(Rules.STANDARD.tries());
        standard().imported().ifPresent(figures -> figures.addTo(tally));
        return tally;
    }

    /** A row's figures are of its own games. A longer streak that it made with the imported ones is named as such. */
    private String results(Kind kind) {
        int best = kind.alone().maxStreak();
        if (best == 0) {
            return TallyReport.results(kind.alone());
        }
        String results = TallyReport.results(kind.alone()) + ", best streak " + best;
        int together = kind.withImported().maxStreak();
        if (together > Math.max(best, imported().maxStreak())) {
            return results + " (" + together + " with the imported games)";
        }
        return results;
    }
}
