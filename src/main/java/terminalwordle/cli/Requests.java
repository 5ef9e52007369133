package terminalwordle.cli;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import terminalwordle.hangman.Hangman;
import terminalwordle.play.Challenge;
import terminalwordle.play.Dailies;
import terminalwordle.play.Match;
import terminalwordle.play.Request;
import terminalwordle.play.ScrabbleGame;
import terminalwordle.play.Session;
import terminalwordle.scrabble.Tiles;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Letters;
import terminalwordle.words.Problem;
import terminalwordle.words.Range;
import terminalwordle.words.Text;

/** What a command line asks to play. Everything that makes no sense is refused here, before the screen is touched. */
final class Requests {
    private Requests() {}

    /** {@code canAsk} is false for piped input, where a match takes its usual target. */
    static Request of(Arguments arguments, Settings settings, boolean canAsk) {
        return switch (arguments.command()) {
            case DAILY ->
                new Request.Daily(
                        rules(arguments),
                        arguments.has(Option.DATE)
                                ? Optional.of(Dailies.parse(arguments.value(Option.DATE)))
                                : Optional.empty());
            case MATCH -> match(arguments, canAsk);
            case HANGMAN -> hangman(arguments);
            case SCRABBLE -> scrabble(arguments, settings);
            default -> wordle(arguments);
        };
    }

    static Rules rules(Arguments arguments) {
        int boards = arguments.has(Option.BOARDS) ? Integer.parseInt(oneOf(arguments, Option.BOARDS)) : 1;
        String length = arguments.has(Option.LENGTH) ? oneOf(arguments, Option.LENGTH) : "5";
        if (length.equals("any") && !arguments.has(Option.WORDS)) {
            throw Problem.usage("--length any plays the words of a file, so it needs --words");
        }
        if (length.equals("any") && (boards > 1 || arguments.has(Option.ABSURD))) {
            throw Problem.usage("--length any does not go with " + (boards > 1 ? "--boards" : "--absurd")
                    + ": one guess has to fit every word");
        }
        if (boards > 1) {
            arguments.exclude(
                    Option.BOARDS, "the clues of several boards contradict each other", Option.HARD, Option.STRICT);
            arguments.exclude(Option.BOARDS, "that is played on one board", Option.WORD, Option.ABSURD);
        }
        arguments.exclude(
                Option.ABSURD,
                "no answer is fixed, and the tries are unlimited",
                Option.SEED,
                Option.TRIES,
                Option.WORD);
        int tries = arguments.has(Option.ABSURD)
                ? Rules.UNLIMITED
                : arguments.number(Option.TRIES, Rules.TRIES).orElse(Rules.usualTries(boards));
        if (tries < boards) {
            throw Problem.usage(boards + " boards cannot be solved in " + Text.count(tries, "try", "tries"));
        }
        Rules rules = new Rules(
                length.equals("any") ? Rules.ANY_LENGTH : Integer.parseInt(length), tries, boards, Difficulty.NORMAL);
        return rules.withDifficulty(Session.difficulty(arguments.settings()));
    }

    /** The rules, at the length of the words given unless an option sets it. */
    static Rules rulesFor(Arguments arguments, List<String> words) {
        Rules rules = rules(arguments);
        if (rules.length() == Rules.ANY_LENGTH) {
            throw Problem.usage("--length any is only for playing");
        }
        int length = arguments.has(Option.LENGTH) || words.isEmpty()
                ? rules.length()
                : words.get(0).length();
        words.forEach(word -> word(word, new Range(length, length)));
        words.forEach(word -> word(word, arguments.has(Option.WORDS) ? Rules.OWN_LENGTHS : FrozenLists.LENGTHS));
        return rules.withLength(length);
    }

    private static String oneOf(Arguments arguments, Option option) {
        String value = Letters.lower(arguments.value(option));
        List<String> choices = option.choices();
        if (!choices.contains(value)) {
            throw Problem.usage(option.flag() + " must be " + Text.listed(choices, "or") + ", not "
                    + Text.quoted(arguments.value(option)));
        }
        return value;
    }

    /** A word that a player wrote on the command line, in lower case. */
    static String word(String written, Range lengths) {
        String word = Letters.fold(Text.strip(written));
        if (!Letters.allLetters(word)) {
            throw Problem.usage(Text.quoted(written) + " must hold only the letters a to z");
        }
        if (!lengths.contains(word.length())) {
            String wanted = lengths.min() + (lengths.min() == lengths.max() ? "" : " to " + lengths.max());
            throw Problem.usage(
                    Text.quoted(written) + " has " + Text.count(word.length(), "letter") + ", and needs " + wanted);
        }
        return word;
    }

    private static Request wordle(Arguments arguments) {
        arguments.exclude(
                Option.CODE,
                "the code carries its own word and rules",
                Option.SEED,
                Option.WORD,
                Option.HARD,
                Option.STRICT,
                Option.LENGTH,
                Option.TRIES,
                Option.BOARDS,
                Option.ABSURD,
                Option.WORDS);
        arguments.exclude(Option.WORD, "each chooses the answer", Option.SEED);
        if (arguments.has(Option.CODE)) {
            return Challenge.fromCode(arguments.value(Option.CODE)).request();
        }
        Rules rules = rules(arguments);
        if (!arguments.has(Option.WORD)) {
            return new Request.Classic(rules, arguments.seed());
        }
        String word = word(
                arguments.value(Option.WORD),
                rules.length() == Rules.ANY_LENGTH ? Rules.OWN_LENGTHS : FrozenLists.LENGTHS);
        if (!rules.admitsLength(word.length())) {
            throw Problem.usage(Text.quoted(word) + " has " + word.length() + " letters, not " + rules.length()
                    + "; to play it, use --length " + word.length());
        }
        return new Request.GivenWord(rules, word, false);
    }

    private static Request match(Arguments arguments, boolean canAsk) {
        arguments.exclude(Option.WINS, "a match is played for wins or for points", Option.POINTS, Option.TARGET);
        arguments.require(Option.POINTS, Option.TARGET);
        Match.Scoring scoring = arguments.has(Option.POINTS) ? Match.Scoring.POINTS : Match.Scoring.WINS;
        OptionalInt target =
                arguments.number(arguments.has(Option.POINTS) ? Option.TARGET : Option.WINS, Match.TARGETS);
        return new Request.ForMatch(
                rules(arguments),
                arguments.seed(),
                scoring,
                canAsk ? target : OptionalInt.of(target.orElse(scoring.usualTarget())));
    }

    private static Request hangman(Arguments arguments) {
        arguments.exclude(Option.WORD, "each chooses the secret", Option.SEED, Option.TWO_PLAYER);
        arguments.exclude(Option.TWO_PLAYER, "each chooses the secret", Option.SEED, Option.WORDS);
        Optional<String> secret = arguments.has(Option.WORD)
                ? Optional.of(Hangman.secretFrom(arguments.value(Option.WORD)))
                : Optional.empty();
        return new Request.ForHangman(arguments.seed(), secret, arguments.has(Option.TWO_PLAYER), 0);
    }

    private static Request scrabble(Arguments arguments, Settings settings) {
        arguments.exclude(Option.HAND, "the tiles set the size", Option.HAND_SIZE);
        Optional<String> tiles = arguments.has(Option.HAND)
                ? Optional.of(Tiles.handFrom(arguments.value(Option.HAND)))
                : Optional.empty();
        OptionalInt size = OptionalInt.of(Integer.parseInt(settings.get(Setting.HAND_SIZE)));
        return new Request.ForScrabble(
                arguments.seed(),
                arguments.number(Option.HANDS, ScrabbleGame.HANDS),
                size,
                tiles,
                arguments.has(Option.VERSUS),
                ScrabbleGame.Totals.NONE);
    }
}
