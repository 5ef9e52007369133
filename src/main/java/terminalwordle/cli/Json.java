package terminalwordle.cli;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import terminalwordle.play.Statistics;
import terminalwordle.play.Tally;
import terminalwordle.solver.Candidates;
import terminalwordle.solver.Strategy;
import terminalwordle.solver.Suggestion;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Text;

/** The JSON that scripts read. Every string in it is made of letters, digits, spaces and commas, so none needs escaping. */
final class Json {
    private Json() {}

    static String statistics(Statistics statistics) {
        StringJoiner variants = new StringJoiner(", ", "{", "}");
        statistics.variants().forEach((name, tally) -> variants.add(string(name) + ": " + wordles(tally)));
        Tally hangman = statistics.hangman();
        Tally scrabble = statistics.scrabble();
        return object(
                "wordle", wordles(statistics.wordle(Rules.STANDARD)),
                "daily", wordles(statistics.daily(Rules.STANDARD)),
                "hangman", object("played", hangman.played(), "won", hangman.won(), "points", hangman.points()),
                "scrabble",
                        object(
                                "hands",
                                scrabble.played(),
                                "points",
                                scrabble.points(),
                                "bestHand",
                                scrabble.bestScore()),
                "matches",
                        object(
                                "played",
                                statistics.matches().played(),
                                "won",
                                statistics.matches().won()),
                "variants", variants);
    }

    private static String wordles(Tally tally) {
        return object(
                "played",
                tally.played(),
                "won",
                tally.won(),
                "currentStreak",
                tally.currentStreak(),
                "maxStreak",
                tally.maxStreak(),
                "distribution",
                array(tally.distribution()));
    }

    static String solution(Candidates candidates, List<Suggestion> suggestions) {
        List<String> guesses = suggestions.stream()
                .map(guess ->
                        object("word", string(guess.word()), "expectedGuesses", Text.decimal(guess.expectedTries(), 4)))
                .toList();
        return object(
                "candidates",
                array(candidates.words().stream().map(Json::string).toList()),
                "suggestions",
                array(guesses),
                "widened",
                candidates.widened());
    }

    static String strategy(Strategy strategy) {
        return object(
                "opener", string(strategy.opener()),
                "answers", strategy.games().size(),
                "total", strategy.total(),
                "average", Text.decimal(strategy.average(), 4),
                "worst", strategy.distribution().size(),
                "proven", strategy.proven(),
                "distribution", array(strategy.distribution()));
    }

    private static String object(Object... keysAndValues) {
        StringJoiner object = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.add(string(keysAndValues[i]) + ": " + keysAndValues[i + 1]);
        }
        return object.toString();
    }

    private static String array(List<?> values) {
        return values.stream().map(String::valueOf).collect(Collectors.joining(",", "[", "]"));
    }

    private static String string(Object text) {
        return "\"" + text + "\"";
    }
}
