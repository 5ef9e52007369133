package terminalwordle.games.wordle.commands.advice;

import java.io.File;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.command.Arguments;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.games.wordle.commands.WordleOptions;
import terminalwordle.games.wordle.notation.WordText;
import terminalwordle.games.wordle.record.TallyReport;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.solver.exact.Planner;
import terminalwordle.games.wordle.solver.exact.Strategy;
import terminalwordle.host.Host;
import terminalwordle.messages.Problem;
import terminalwordle.output.Output;

/** Runs {@code solve --all}, which builds a strategy for every answer. */
record StrategySearch(Arguments arguments, Host host, Output output) {
    static final Option ALL = Option.switchOf("all", Raw.of("Build a strategy for every answer"));
    static final Option OPENER = Option.valued("opener", "WORD", Raw.of("With --all: start with this word"));
    static final Option EXACT = Option.switchOf("exact", Raw.of("With --all: prove the total to be the least"));
    static final Option TREE = Option.file("tree", Raw.of("With --all: write each answer's guesses to this file"));
    static final List<Option> OPTIONS =
            Lists.joined(List.of(Options.JSON, ALL, OPENER, EXACT, TREE), WordleOptions.ONE_BOARD);

    private static final int DECIMALS = 4;

    void run() {
        if (!arguments.operands().isEmpty()) {
            throw Problem.usage(Raw.of("--all starts from the first guess, so it takes no clues"));
        }
        Optional<String> opener = arguments.given(OPENER).map(this::word);
        Rules rules = WordleOptions.rulesFor(arguments, opener.stream().toList());
        PlayableWords words = WordleOptions.words(arguments, rules, output);
        List<String> guesses = words.showableGuesses(rules.length());
        if (opener.isPresent() && !guesses.contains(opener.get())) {
            throw Problem.usage(
                    Raw.of("the opener " + Text.quoted(opener.get()) + " is not among the solver's guesses"));
        }
        Optional<TreeFile> tree = arguments.given(TREE).map(name -> new TreeFile(new File(name)));
        tree.ifPresent(TreeFile::requireWritable);

        Strategy strategy = search(words.answers(rules), guesses, rules, opener);
        if (arguments.has(Options.JSON)) {
            output.verbatim(json(strategy).toString());
        } else {
            print(strategy);
        }
        tree.ifPresent(file -> file.write(strategy));
        output.flush();
    }

    private String word(String written) {
        return WordText.read(written, Rules.OWN_LENGTHS, arguments.language().alphabet());
    }

    private Strategy search(List<String> answers, List<String> guesses, Rules rules, Optional<String> opener) {
        boolean exact = arguments.has(EXACT);
        int cores = Runtime.getRuntime().availableProcessors();
        try (ProgressBar bar = new ProgressBar(host, output)) {
            Planner planner = new Planner(answers, guesses, rules, cores, bar);
            Optional<Strategy> found = planner.plan(opener, exact);
            if (found.isPresent()) {
                return found.get();
            }
            String none = opener.map(word -> "no strategy that opens with " + Text.quoted(word))
                    .orElse("no strategy");
            String tries = Text.count(rules.tries(), "try", "tries");
            if (planner.isThorough(exact)) {
                throw Problem.failure(Raw.of(none + " finds every answer within " + tries));
            }
            throw Problem.failure(Raw.of("found " + none + " for every answer within " + tries
                    + "; allow more with --tries, or search them all with --exact, which can take very long"));
        }
    }

    private void print(Strategy strategy) {
        output.line(Raw.of("Opener: " + strategy.opener()));
        output.line(Raw.of("Total: " + strategy.total() + " guesses for "
                + Text.count(strategy.games().size(), "answer")));
        output.line(Raw.of("Average: " + Text.decimal(strategy.average(), DECIMALS)));
        output.line(Raw.of("Worst case: " + strategy.distribution().size()));
        if (!strategy.proven()) {
            output.line(Raw.of("This total is the best found; --exact searches every strategy."));
        } else if (arguments.has(OPENER)) {
            output.line(Raw.of("This total is proven to be the least with this opener."));
        } else {
            output.line(Raw.of("This total is proven to be the least."));
        }
        output.blankLine();
        output.lines(TallyReport.chart(strategy.distribution(), 0, TallyReport.BAR_WIDTH));
    }

    private static JsonObject json(Strategy strategy) {
        return new JsonObject()
                .with("opener", strategy.opener())
                .with("answers", strategy.games().size())
                .with("total", strategy.total())
                .withDecimal("average", strategy.average(), DECIMALS)
                .with("worst", strategy.distribution().size())
                .with("proven", strategy.proven())
                .withNumbers("distribution", strategy.distribution());
    }
}
