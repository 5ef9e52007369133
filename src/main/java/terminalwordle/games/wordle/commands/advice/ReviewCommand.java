package terminalwordle.games.wordle.commands.advice;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.command.PrintingCommand;
import terminalwordle.frontend.Catalogue;
import terminalwordle.games.wordle.commands.WordleOptions;
import terminalwordle.games.wordle.logbook.History;
import terminalwordle.games.wordle.notation.WordText;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.review.GuessReport;
import terminalwordle.games.wordle.review.Review;
import terminalwordle.games.wordle.review.ReviewReport;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.host.Host;
import terminalwordle.messages.Problem;
import terminalwordle.output.Output;
import terminalwordle.parsing.Range;
import terminalwordle.store.Store;
import terminalwordle.words.FrozenLists;

/** Prints the coach's review of the last recorded game, or of one played elsewhere. */
public final class ReviewCommand extends PrintingCommand {
    private static final Option GUESS =
            Option.valued("guess", "N", Raw.of("Open this guess: the words left, and how it split them"));
    private static final Option GAME = Option.valued("game", "N", Raw.of("Review this game of wordle history"));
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
        super(
                "review",
                Operands.many("[GUESS...]"),
                Raw.of("Rate your last game, or with --word one played elsewhere"),
                OPTIONS);
    }

    @Override
    public void run(Arguments arguments, Host host, Catalogue catalogue) {
        arguments.exclude(GUESS, Raw.of("the JSON has every guess"), Options.JSON);
        arguments.exclude(GAME, Raw.of("each names a game"), Options.WORD);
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
            output.verbatim(review.json().toString());
        } else if (arguments.has(GUESS)) {

            output.report(new GuessReport(game.rules().language()).of(review, arguments.value(GUESS)));
        } else {

            output.report(ReviewReport.of(review, hints, Raw.of("--guess 1 opens the first guess.")));
        }
        output.flush();
    }

    private static Puzzle chosenGame(Arguments arguments, WordleScoreboard record) {
        if (!arguments.operands().isEmpty()) {
            throw Problem.usage(Raw.of("guesses need their answer: wordle review --word ANSWER GUESS..."));
        }
        arguments.require(Options.WORD, WordleOptions.TRIES, Options.LANGUAGE, WordleOptions.BOARDS);
        if (arguments.has(GAME)) {
            return new History(record).game(arguments.value(GAME));
        }
        return record.lastPuzzle()
                .orElseThrow(() -> Problem.failure(Raw.of("there is no finished game to review yet")));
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
            throw Problem.usage(
                    Raw.of("name the guesses after the answer: wordle review --word grain apple grape grain"));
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
        String given = "--word has " + Text.count(answers.size(), "answer");
        if (arguments.has(WordleOptions.BOARDS) && WordleOptions.boards(arguments) != answers.size()) {
            throw Problem.usage(Raw.of(given + ", and needs one for each board, with commas between them"));
        }
        if (!Rules.BOARDS.contains(answers.size())) {
            throw Problem.usage(Raw.of(
                    given + ", and a game has " + Text.listed(WordleOptions.BOARDS.choices(), "or") + " boards"));
        }
        return answers;
    }
}
