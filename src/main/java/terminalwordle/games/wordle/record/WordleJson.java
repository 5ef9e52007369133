package terminalwordle.games.wordle.record;

import java.util.List;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Letters;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.games.wordle.review.Review;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.words.Language;

/** Wordle's statistics as scripts read them. The keys are promised, so none may change. */
record WordleJson(WordleScoreboard record) {

    JsonObject all() {
        return new JsonObject()
                .with("wordle", withStreaks(record.wordle(Rules.STANDARD)))
                .with("daily", withStreaks(record.daily(Rules.STANDARD)))
                .with("matches", results(record.matches().english()))
                .with("variants", variants())
                .withUnlessEmpty("matchesByLanguage", record.matches().othersAsJson(WordleJson::results))
                .withUnlessEmpty("versus", record.races().json())
                .with(
                        "elsewhere",
                        withStreaks(record.elsewhere(Language.ENGLISH).logged()))
                .withUnlessEmpty("elsewhereByLanguage", loggedInOtherLanguages())
                .with("standard", withDistribution(record.standardGames()))
                .withObjects("groups", groups())
                .withMembersOf(recentPlay(record.recentPlay()));
    }

    private JsonObject variants() {
        JsonObject games = new JsonObject();
        JsonObject dailies = new JsonObject();
        for (Variant variant : record.variants()) {
            games = games.with(variant.key(), withStreaks(record.wordle(variant.rules())));
            Tally daily = record.daily(variant.rules());
            if (daily.played() > 0) {
                dailies = dailies.with(variant.keyAfter("daily"), withStreaks(daily));
            }
        }
        return games.withMembersOf(dailies);
    }

    private JsonObject loggedInOtherLanguages() {
        JsonObject others = new JsonObject();
        for (Language language : record.logged().languages().values()) {
            if (!language.english()) {
                others = others.with(
                        language.name(), withStreaks(record.elsewhere(language).logged()));
            }
        }
        return others;
    }

    private List<JsonObject> groups() {
        return new Groups(record).played().stream().map(WordleJson::group).toList();
    }

    private static JsonObject group(Group group) {
        JsonObject json = new JsonObject()
                .with("kind", nameOf(group.kind()))
                .with("variant", group.variant())
                .withMembersOf(results(group.games()));
        if (!group.kind().ofSingleGames()) {
            return json;
        }
        return json.with("currentStreak", group.current().length())
                .with("maxStreak", group.best().length())
                .with("importedInCurrentStreak", group.current().imported())
                .with("importedInMaxStreak", group.best().imported());
    }

    private static JsonObject recentPlay(RecentPlay play) {
        if (play.gamesRated() == 0) {
            return new JsonObject();
        }
        RecentPlay.Score score = play.againstTheCoach();
        JsonObject againstTheCoach = new JsonObject()
                .with("won", score.won())
                .with("drawn", score.drawn())
                .with("lost", score.lost());
        return new JsonObject()
                .with("skill", skill(play.skill()))
                .with("againstTheCoach", againstTheCoach)
                .withUnlessEmpty("habit", play.habit().map(WordleJson::habit).orElseGet(JsonObject::new))
                .withObjects(
                        "openers",
                        play.openers().stream().map(WordleJson::opener).toList())
                .withObjects(
                        "recentGames",
                        play.newestFirst().stream().map(WordleJson::rated).toList());
    }

    private static JsonObject skill(RecentPlay.Skill skill) {
        JsonObject json = new JsonObject().with("average", skill.average()).with("games", skill.games());
        if (skill.earlier().isEmpty()) {
            return json;
        }
        return json.with("earlier", skill.earlier().getAsLong()).with("trend", nameOf(skill.trend()));
    }

    private static JsonObject habit(RecentPlay.Habit habit) {
        return new JsonObject().with("slip", nameOf(habit.slip())).with("games", habit.games());
    }

    private static JsonObject opener(RecentPlay.Opener opener) {
        return new JsonObject().with("word", opener.word()).withMembersOf(results(opener.games()));
    }

    private static JsonObject rated(Review review) {
        return new JsonObject().with("answer", review.game().answer()).with("skill", review.skill());
    }

    private static String nameOf(Enum<?> constant) {
        return Letters.lower(constant.name());
    }

    private static JsonObject withStreaks(Tally tally) {
        return playedAndWon(tally)
                .with("currentStreak", tally.currentStreak())
                .with("maxStreak", tally.maxStreak())
                .withNumbers("distribution", tally.distribution());
    }

    private static JsonObject withDistribution(Tally tally) {
        return results(tally).withNumbers("distribution", tally.distribution());
    }

    private static JsonObject results(Tally tally) {
        if (!tally.hasAnAverage()) {
            return playedAndWon(tally);
        }
        return playedAndWon(tally).withDecimal("averageTries", tally.averageTries(), TallyReport.DECIMALS_OF_TRIES);
    }

    private static JsonObject playedAndWon(Tally tally) {
        return new JsonObject().with("played", tally.played()).with("won", tally.won());
    }
}
