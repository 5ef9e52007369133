package terminalwordle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import terminalwordle.plain.Output;
import terminalwordle.play.Lexicon;
import terminalwordle.play.StatisticsReport;
import terminalwordle.solver.Planner;
import terminalwordle.solver.Strategy;
import terminalwordle.store.TextFiles;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Problem;
import terminalwordle.words.Text;

/** {@code solve --all}: a strategy for every answer. */
final class StrategyCommand {
    private StrategyCommand() {}

    static void run(Arguments arguments, Surroundings world) {
        if (!arguments.operands().isEmpty()) {
            throw Problem.usage("--all starts from the first guess, so it takes no clues");
        }
        Optional<String> opener = arguments.has(Option.OPENER)
                ? Optional.of(Requests.word(arguments.value(Option.OPENER), Rules.OWN_LENGTHS))
                : Optional.empty();
        Rules rules = Requests.rulesFor(arguments, opener.stream().toList());
        Output output = new Output(world.output(), arguments::settings);
        Lexicon lexicon = WordFiles.forSolver(arguments, rules, world, output.ascii());
        List<String> guesses = lexicon.showableGuesses(rules.length());
        if (opener.isPresent() && !guesses.contains(opener.get())) {
            throw Problem.usage("the opener " + Text.quoted(opener.get()) + " is not among the solver's guesses");
        }
        Optional<File> tree =
                arguments.has(Option.TREE) ? Optional.of(new File(arguments.value(Option.TREE))) : Optional.empty();
        tree.ifPresent(StrategyCommand::requireWritable);
        Strategy strategy;
        try (ProgressBar bar = new ProgressBar(world)) {
            Planner planner = new Planner(
                    lexicon.answers(rules), guesses, rules, Runtime.getRuntime().availableProcessors(), bar);
            boolean exact = arguments.has(Option.EXACT);
            strategy =
                    planner.plan(opener, exact).orElseThrow(() -> noStrategy(opener, rules, planner.isThorough(exact)));
        }
        if (arguments.has(Option.JSON)) {
            output.line(Json.strategy(strategy));
        } else {
            print(strategy, opener.isPresent(), output);
        }
        if (tree.isPresent()) {
            write(strategy, tree.get());
        }
        output.flush();
    }

    private static Problem noStrategy(Optional<String> opener, Rules rules, boolean certain) {
        String none = "no strategy"
                + opener.map(word -> " that opens with " + Text.quoted(word)).orElse("");
        String within = "every answer within " + Text.count(rules.tries(), "try", "tries");
        return Problem.failure(
                certain
                        ? none + " finds " + within
                        : "found " + none + " for " + within
                                + "; allow more with --tries, or search them all with --exact, which can take very long");
    }

    /** Fails before a long search, not after it, and leaves an existing file as it is. */
    private static void requireWritable(File file) {
        boolean existed = file.exists();
        if (existed && !file.isFile() && !file.isDirectory()) {
            return;
        }
        try {
            new FileOutputStream(file, true).close();
            if (!existed) {
                Files.delete(file.toPath());
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    private static void write(Strategy strategy, File file) {
        StringBuilder lines = new StringBuilder();
        strategy.games().forEach(game -> lines.append(String.join(",", game)).append('\n'));
        try (OutputStream stream = new FileOutputStream(file)) {
            stream.write(lines.toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    private static Problem cannotWrite(File file, IOException failure) {
        return Problem.failure("cannot write " + Text.quoted(file.getPath()) + ": " + TextFiles.cause(failure));
    }

    private static void print(Strategy strategy, boolean openerGiven, Output output) {
        output.line("Opener: " + strategy.opener());
        output.line("Total: " + strategy.total() + " guesses for "
                + Text.count(strategy.games().size(), "answer"));
        output.line("Average: " + Text.decimal(strategy.average(), 4));
        output.line("Worst case: " + strategy.distribution().size());
        output.line(
                strategy.proven()
                        ? "This total is proven to be the least" + (openerGiven ? " with this opener." : ".")
                        : "This total is the best found; --exact searches every strategy.");
        output.blankLine();
        output.lines(StatisticsReport.chart(strategy.distribution(), 0, StatisticsReport.BAR_WIDTH));
    }
}
