package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.base.Report;
import terminalwordle.base.Text;
import terminalwordle.engine.statistics.LabelledRow;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.store.Entry;
import terminalwordle.words.Language;

/** Wordle's statistics as a person reads them: what they look for comes first, and each kind of game takes one line. */
record Overview(WordleScoreboard record) {
    /** Returns each live streak, and the average tries. */
    List<Report.Line> highlights() {
        List<Report.Line> lines = new ArrayList<>();
        // A player who has only logged games since an import has one streak, which is the one elsewhere.
        boolean onlyImported = record.elsewhere(Language.ENGLISH).played() > 0
                && record.wordle(Rules.STANDARD).played() == record.imported();
        if (!onlyImported) {
            addStreak(lines, "Daily streak", record.daily(Rules.STANDARD), "day");
        }
        for (Language language : record.logged().languages().values()) {
            String label = language.english() ? "Streak elsewhere" : "Elsewhere, " + language.name();
            addStreak(lines, label, record.elsewhere(language), "day");
        }
        record.dailyVariants().forEach((name, tally) -> addStreak(lines, "Daily, " + name, tally, "day"));
        if (!onlyImported) {
            addStreak(lines, "Wins in a row", record.wordle(Rules.STANDARD), "game");
        }
        Tally all = allStandardGames();
        if (all.won() > 0) {
            String average = Text.decimal(all.averageTries(), 2);
            lines.add(LabelledRow.of(
                    "Average tries",
                    average + " in " + Text.count(all.won(), "win") + ", of " + Text.count(all.played(), "game")));
        }
        return lines;
    }

    private static void addStreak(List<Report.Line> lines, String label, Tally tally, String unit) {
        if (tally.currentStreak() > 0) {
            lines.add(LabelledRow.of(
                    label, Text.count(tally.currentStreak(), unit) + "; your best is " + tally.maxStreak()));
        }
    }

    /** An imported balance and the games logged up to its date are taken for the same games, so only the larger counts. */
    private Tally allStandardGames() {
        List<Entry> logged = record.logged().games().stream()
                .filter(game -> new PastGame(game).standard())
                .toList();
        String lastImportedDay = record.balance().map(Entry::date).orElse("");
        List<Entry> loggedLater = logged.stream()
                .filter(game -> game.date().compareTo(lastImportedDay) > 0)
                .toList();
        int loggedEarlier = logged.size() - loggedLater.size();

        Tally all = new Tally(Rules.STANDARD.tries());
        Tally here = record.wordle(Rules.STANDARD);
        if (loggedEarlier > record.imported()) {
            all.addBalance(here.played() - record.imported(), withoutImportedWins(here.distribution()), 0, 0);
            logged.forEach(all::addWithTries);
        } else {
            all.addBalance(here.played(), here.distribution(), 0, 0);
            loggedLater.forEach(all::addWithTries);
        }
        return all;
    }

    private List<Integer> withoutImportedWins(List<Integer> wins) {
        List<Integer> imported =
                ImportedFigures.restore(record.balance().orElseThrow()).wins();
        List<Integer> rest = new ArrayList<>(wins);
        for (int i = 0; i < imported.size(); i++) {
            rest.set(i, rest.get(i) - imported.get(i));
        }
        return rest;
    }

    /** Returns one chart for all standard games, and a line for each kind that has been played. */
    List<Report.Line> sections() {
        List<Report.Line> lines = new ArrayList<>();
        Tally all = allStandardGames();
        if (all.won() > 0) {
            lines.add(Report.Line.heading("Wins, by their tries"));
            lines.addAll(TallyReport.chart(all.distribution(), 0, TallyReport.BAR_WIDTH));
            lines.add(Report.Line.BLANK);
        }
        Map<String, Tally> kinds = new LinkedHashMap<>();
        String here = record.imported() > 0 ? "Here or imported" : "Wordle here";
        kinds.put(here, record.wordle(Rules.STANDARD));
        kinds.put("Dailies", record.daily(Rules.STANDARD));
        for (Language language : record.logged().languages().values()) {
            kinds.put(language.english() ? "Elsewhere" : "Elsewhere, " + language.name(), record.elsewhere(language));
        }
        record.variants().forEach((name, tally) -> kinds.put(Text.capitalised(name), tally));
        kinds.values().removeIf(tally -> tally.played() == 0);
        if (kinds.isEmpty()) {
            lines.add(LabelledRow.of("Wordle", "No games yet."));
        }
        kinds.forEach((name, tally) ->
                lines.add(LabelledRow.of(name, TallyReport.results(tally) + ", best streak " + tally.maxStreak())));
        lines.add(Report.Line.BLANK);
        return lines;
    }
}
