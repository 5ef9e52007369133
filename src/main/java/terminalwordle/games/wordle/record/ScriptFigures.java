package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import terminalwordle.base.JsonObject;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.engine.statistics.TallyPerLanguage;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.Report;
import terminalwordle.words.Language;

/** Wordle's statistics as scripts read them. These lines and keys are promised, so new ones may only follow them. */
record ScriptFigures(WordleScoreboard record) {
    List<Report.Line> sections() {
        List<Report.Line> lines = new ArrayList<>();
        lines.addAll(section("Wordle", record.wordle(Rules.STANDARD)));
        lines.addAll(section("Daily", record.daily(Rules.STANDARD)));
        record.variants().forEach((name, tally) -> lines.addAll(section("Wordle: " + name, tally)));
        return lines;
    }

    List<Report.Line> loggedSections() {
        List<Report.Line> lines = new ArrayList<>();
        for (Language language : record.logged().languages().values()) {
            lines.add(Report.Line.BLANK);
            lines.add(Report.Line.heading(language.english() ? "Elsewhere" : "Elsewhere: " + language.name()));
            lines.addAll(TallyReport.card(record.elsewhere(language).logged()));
            if (record.elsewhere(language).hasImported()) {
                lines.add(Report.Line.text("These are the logged games, but the streaks count the imported ones too."));
            }
        }
        return lines;
    }

    private static List<Report.Line> section(String name, Tally tally) {
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(name));
        if (tally.played() == 0) {
            lines.add(Report.Line.text("No games yet."));
        } else {
            lines.addAll(TallyReport.card(tally));
        }
        lines.add(Report.Line.BLANK);
        return lines;
    }

    JsonObject totals() {
        return new JsonObject()
                .with("wordle", json(record.wordle(Rules.STANDARD)))
                .with("daily", json(record.daily(Rules.STANDARD)));
    }

    JsonObject details(TallyPerLanguage matches) {
        JsonObject variants = new JsonObject();
        for (Map.Entry<String, Tally> variant : record.variants().entrySet()) {
            variants = variants.with(variant.getKey(), json(variant.getValue()));
        }
        return new JsonObject()
                .with("matches", playedAndWon(matches.english()))
                .with("variants", variants)
                .withUnlessEmpty("matchesByLanguage", matches.othersAsJson(ScriptFigures::playedAndWon))
                .withUnlessEmpty("versus", record.races().json());
    }

    JsonObject logged() {
        JsonObject others = new JsonObject();
        for (Language language : record.logged().languages().values()) {
            if (!language.english()) {
                others = others.with(
                        language.name(), json(record.elsewhere(language).logged()));
            }
        }
        return new JsonObject()
                .with("elsewhere", json(record.elsewhere(Language.ENGLISH).logged()))
                .withUnlessEmpty("elsewhereByLanguage", others);
    }

    private static JsonObject json(Tally tally) {
        return playedAndWon(tally)
                .with("currentStreak", tally.currentStreak())
                .with("maxStreak", tally.maxStreak())
                .withNumbers("distribution", tally.distribution());
    }

    private static JsonObject playedAndWon(Tally tally) {
        return new JsonObject().with("played", tally.played()).with("won", tally.won());
    }
}
