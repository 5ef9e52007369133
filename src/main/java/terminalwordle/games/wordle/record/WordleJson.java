package terminalwordle.games.wordle.record;

import java.util.Map;
import terminalwordle.base.JsonObject;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.engine.statistics.TallyPerLanguage;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.words.Language;

/** Wordle's statistics as scripts read them. The keys are promised, so none may change. */
record WordleJson(WordleScoreboard record) {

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
                .withUnlessEmpty("matchesByLanguage", matches.othersAsJson(WordleJson::playedAndWon))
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
