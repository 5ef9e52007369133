package terminalwordle.games.wordle.commands.advice;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.command.PrintingCommand;
import terminalwordle.frontend.Catalogue;
import terminalwordle.games.wordle.coach.Listing;
import terminalwordle.games.wordle.commands.WordleOptions;
import terminalwordle.games.wordle.logbook.History;
import terminalwordle.games.wordle.notation.WordText;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.review.GuessReport;
import terminalwordle.games.wordle.review.Review;
import terminalwordle.games.wordle.review.ReviewJson;
import terminalwordle.games.wordle.review.ReviewReport;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.host.Host;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.output.Output;
import terminalwordle.parsing.Range;
import terminalwordle.store.Store;
import terminalwordle.words.FrozenLists;

/** Prints the coach's review of the last recorded game, or of one played elsewhere. */
public final class ReviewCommand extends PrintingCommand {
    private static final Option GUESS = Option.valued("guess", "N", AdviceSays.ABOUT_GUESS);
    private static final Option GAME = Option.valued("game", "N", AdviceSays.ABOUT_GAME);
    private static final List<Option> OPTIONS = Lists.joined(
            List.of(
                    Options.WORD,
                    GAME,
                    GUESS,
                    Options.JSON,
                    WordleOptions.HARD,
                    WordleOptions.STRICT,
                    WordleOptions.TRIES,
                    WordleOptions.BOARDS),
            Lists.joined(Options.LISTS, List.of(Options.COLORBLIND, Options.PLAIN, Options.ASCII)));

    public ReviewCommand() {
        super("review", Operands.many("[GUESS...]"), AdviceSays.ABOUT_REVIEW, OPTIONS);
    }

    @Override
    public void run(Arguments arguments, Host host, Catalogue catalogue) {
        arguments.exclude(GUESS, AdviceSays.JSON_HAS_EVERY_GUESS, Options.JSON);
        arguments.exclude(GAME, AdviceSays.EACH_NAMES_A_GAME, Options.WORD);
        Store store = host.store();
        Output output = output(arguments, host, store.config().settings(catalogue.settings()));
        Wordle game;
        int hints = 0;
        if (arguments.has(Options.WORD)) {
            game = playedElsewhere(arguments);
        } else {
            WordleScoreboard record = WordleScoreboard.of(catalogue.playerRecord(store, host));
            output.warnings(store.notices());
            Puzzle recorded = chosenGame(arguments, record);
            game = atTheAskedDifficulty(arguments, recorded.wordle());
            hints = recorded.hints();
        }
        Review review = Review.of(
                game, WordleOptions.words(arguments, game.rules(), output).words());

        if (arguments.has(Options.JSON)) {
            output.verbatim(ReviewJson.of(review, hints).toString());
        } else if (arguments.has(GUESS)) {
            GuessReport report = new GuessReport(game.rules().language(), Listing.forReader(output.reader()));
            output.report(report.of(review, arguments.value(GUESS)));
        } else {
            output.report(ReviewReport.of(review, hints, AdviceSays.HOW_TO_OPEN_A_GUESS));
        }
        output.flush();
    }

    private static Puzzle chosenGame(Arguments arguments, WordleScoreboard record) {
        if (!arguments.operands().isEmpty()) {
            throw Problem.usage(AdviceSays.GUESSES_NEED_AN_ANSWER);
        }
        arguments.require(Options.WORD, WordleOptions.TRIES, Options.LANGUAGE, WordleOptions.BOARDS);
        if (arguments.has(GAME)) {
            return new History(record).game(arguments.value(GAME));
        }
        return record.lastPuzzle().orElseThrow(() -> Problem.failure(AdviceSays.NOTHING_TO_REVIEW));
    }

    private static Wordle atTheAskedDifficulty(Arguments arguments, Wordle game) {
        if (arguments.mentions(WordleOptions.HARD) || arguments.has(WordleOptions.STRICT)) {
            return replayedAt(WordleOptions.difficulty(arguments), game);
        }
        return game;
    }

    private static Wordle replayedAt(Difficulty difficulty, Wordle game) {
        Rules rules = game.rules().withDifficulty(difficulty);
        List<String> answers = game.answers();
        if (rules.absurd()) {
            answers = FrozenLists.answers(rules.language(), rules.length());
        }
        return WordText.replay(Wordle.start(rules, answers), game.guesses());
    }

    private static Wordle playedElsewhere(Arguments arguments) {
        List<String> answers = answers(arguments);
        List<String> guesses = arguments.operands();
        if (guesses.isEmpty()) {
            throw Problem.usage(AdviceSays.ANSWER_NEEDS_GUESSES);
        }
        // A game of more guesses than usual must have had more tries.
        int triesUsed = Math.max(guesses.size(), Rules.usualTries(answers.size()));
        int enoughTries = (int) Math.min(Rules.TRIES.max(), triesUsed);
        int tries = arguments.number(WordleOptions.TRIES, Rules.TRIES).orElse(enoughTries);
        WordleOptions.requirePlayableOn(answers.size(), tries, arguments);
        Rules rules = new Rules(answers.get(0).length(), tries, answers.size(), Difficulty.NORMAL)
                .withDifficulty(WordleOptions.difficulty(arguments))
                .in(arguments.language());
        WordleOptions.requireAnswers(rules, arguments);
        return WordText.replay(Wordle.start(rules, answers), guesses);
    }

    /** The answers tell how many boards there were, so {@code --boards} only has to agree with them. */
    private static List<String> answers(Arguments arguments) {
        List<String> answers = new ArrayList<>();
        Range lengths = WordleOptions.lengths(arguments);
        // The negative limit keeps an empty answer, which is then refused.
        for (String written : arguments.value(Options.WORD).split(",", -1)) {
            String answer = WordText.read(written, lengths, arguments.language().alphabet());
            lengths = new Range(answer.length(), answer.length());
            answers.add(answer);
        }
        Message given = As.count(answers.size());
        if (arguments.has(WordleOptions.BOARDS) && WordleOptions.boards(arguments) != answers.size()) {
            throw Problem.usage(AdviceSays.ANSWERS_DO_NOT_MATCH_BOARDS.with(given));
        }
        if (!Rules.BOARDS.contains(answers.size())) {
            Message choices = As.anyOf(Rules.BOARDS.stream().map(As::count).toList());
            throw Problem.usage(AdviceSays.NO_GAME_HAS_SO_MANY_ANSWERS.with(given, choices));
        }
        return answers;
    }
}
