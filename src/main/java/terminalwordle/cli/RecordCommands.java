package terminalwordle.cli;

import java.util.List;
import java.util.Optional;
import terminalwordle.plain.Output;
import terminalwordle.play.Coaching;
import terminalwordle.play.Lexicon;
import terminalwordle.play.Session;
import terminalwordle.play.Statistics;
import terminalwordle.play.StatisticsReport;
import terminalwordle.play.WordleWording;
import terminalwordle.store.Settings;
import terminalwordle.store.Store;
import terminalwordle.wordle.Board;
import terminalwordle.wordle.Refusal;
import terminalwordle.wordle.Rules;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Letters;
import terminalwordle.words.Problem;
import terminalwordle.words.Range;
import terminalwordle.words.Text;

/** {@code stats} and {@code review}, which read the record whether or not they run on a terminal. */
final class RecordCommands {
    private RecordCommands() {}

    static void stats(Arguments arguments, Surroundings world) {
        Store store = Store.of(world.environment());
        Output output = output(arguments, world, store);
        Statistics statistics = read(store, world, output);
        if (arguments.has(Option.JSON)) {
            output.line(Json.statistics(statistics));
        } else {
            output.report(StatisticsReport.of(statistics));
        }
        output.flush();
    }

    static void review(Arguments arguments, Surroundings world) {
        Store store = Store.of(world.environment());
        Output output = output(arguments, world, store);
        Wordle game = arguments.has(Option.WORD)
                ? playedElsewhere(arguments)
                : lastRecorded(arguments, read(store, world, output));
        Lexicon lexicon = WordFiles.forSolver(arguments, game.rules(), world, output.ascii());
        output.report(Coaching.review(game, lexicon));
        output.flush();
    }

    private static Output output(Arguments arguments, Surroundings world, Store store) {
        Settings settings = store.settings().overriddenBy(arguments.settings());
        return new Output(world.output(), () -> settings);
    }

    private static Statistics read(Store store, Surroundings world, Output output) {
        Statistics statistics = Statistics.of(store, world.now().toLocalDate());
        store.notices().take().forEach(notice -> world.tell("wordle: " + notice, output.ascii()));
        return statistics;
    }

    private static Wordle lastRecorded(Arguments arguments, Statistics statistics) {
        if (!arguments.operands().isEmpty()) {
            throw Problem.usage("guesses need their answer: wordle review --word ANSWER GUESS...");
        }
        arguments.require(Option.WORD, Option.TRIES);
        Wordle game = statistics
                .lastPuzzle()
                .orElseThrow(() -> Problem.failure("there is no finished game to review yet"))
                .wordle();
        if (!arguments.options().containsKey(Option.HARD) && !arguments.has(Option.STRICT)) {
            return game;
        }
        List<String> answers = game.rules().absurd()
                ? FrozenLists.answers(game.rules().length())
                : game.boards().stream().map(Board::answer).toList();
        return replay(
                Wordle.start(game.rules().withDifficulty(Session.difficulty(arguments.settings())), answers),
                game.guesses());
    }

    private static Wordle playedElsewhere(Arguments arguments) {
        String answer = Requests.word(
                arguments.value(Option.WORD), arguments.has(Option.WORDS) ? Rules.OWN_LENGTHS : FrozenLists.LENGTHS);
        List<String> guesses = arguments.operands().stream()
                .map(guess -> Requests.word(guess, new Range(answer.length(), answer.length())))
                .toList();
        if (guesses.isEmpty()) {
            throw Problem.usage("name the guesses after the answer: wordle review --word grain apple grape grain");
        }
        int enough = (int) Math.min(Rules.TRIES.max(), Math.max(guesses.size(), Rules.STANDARD.tries()));
        Rules rules = new Rules(
                answer.length(),
                arguments.number(Option.TRIES, Rules.TRIES).orElse(enough),
                1,
                Session.difficulty(arguments.settings()));
        return replay(Wordle.start(rules, List.of(answer)), guesses);
    }

    /** Another site has its own dictionary, so any word is taken; but the rules must hold. */
    private static Wordle replay(Wordle start, List<String> guesses) {
        Wordle game = start;
        for (String guess : guesses) {
            if (game.over()) {
                throw Problem.usage(Text.quoted(guess) + " comes after the game was over");
            }
            Optional<Refusal> refusal = game.refusal(guess, word -> true);
            if (refusal.isPresent()) {
                throw Problem.usage(Text.quoted(guess) + " breaks "
                        + Letters.lower(WordleWording.mode(game.rules().difficulty())) + ": "
                        + WordleWording.refusal(refusal.get(), game.rules()));
            }
            game = game.guess(guess);
        }
        return game;
    }
}
