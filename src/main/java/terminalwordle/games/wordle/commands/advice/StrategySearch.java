package terminalwordle.games.wordle.commands.advice;

import java.io.File;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Lists;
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
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.output.Output;

/** Runs {@code solve --all}, which builds a strategy for every answer. */
record StrategySearch(Arguments arguments, Host host, Output output) {
    static final Option ALL = Option.switchOf("all", AdviceSays.ABOUT_ALL);
    static final Option OPENER = Option.valued("opener", "WORD", AdviceSays.ABOUT_OPENER);
    static final Option EXACT = Option.switchOf("exact", AdviceSays.ABOUT_EXACT);
    static final Option TREE = Option.file("tree", AdviceSays.ABOUT_TREE);
    static final List<Option> OPTIONS =
            Lists.joined(List.of(Options.JSON, ALL, OPENER, EXACT, TREE), WordleOptions.ONE_BOARD);

    private static final int DECIMALS = 4;

    void run() {
        if (!arguments.operands().isEmpty()) {
            throw Problem.usage(AdviceSays.ALL_TAKES_NO_CLUES);
        }
        Optional<String> opener = arguments.given(OPENER).map(this::word);
        Rules rules = WordleOptions.rulesFor(arguments, opener.stream().toList());
        PlayableWords words = WordleOptions.words(arguments, rules, output);
        List<String> guesses = words.showableGuesses(rules.length());
        if (opener.isPresent() && !guesses.contains(opener.get())) {
            throw Problem.usage(AdviceSays.UNKNOWN_OPENER.with(As.quoted(opener.get())));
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
            Message tries = As.count(rules.tries());
            throw Problem.failure(planner.isThorough(exact) ? noneExists(opener, tries) : noneFound(opener, tries));
        }
    }

    private static Message noneExists(Optional<String> opener, Message tries) {
        if (opener.isEmpty()) {
            return AdviceSays.NO_STRATEGY.with(tries);
        }
        return AdviceSays.NO_STRATEGY_WITH_OPENER.with(As.quoted(opener.get()), tries);
    }

    private static Message noneFound(Optional<String> opener, Message tries) {
        if (opener.isEmpty()) {
            return AdviceSays.NO_STRATEGY_FOUND.with(tries);
        }
        return AdviceSays.NO_STRATEGY_FOUND_WITH_OPENER.with(As.quoted(opener.get()), tries);
    }

    private void print(Strategy strategy) {
        output.line(AdviceSays.OPENER.with(As.word(strategy.opener())));
        output.line(AdviceSays.TOTAL.with(
                As.count(strategy.total()), As.count(strategy.games().size())));
        output.line(AdviceSays.AVERAGE.with(As.decimal(strategy.average(), DECIMALS)));
        output.line(AdviceSays.WORST_CASE.with(As.count(strategy.distribution().size())));
        if (!strategy.proven()) {
            output.line(AdviceSays.BEST_FOUND);
        } else if (arguments.has(OPENER)) {
            output.line(AdviceSays.PROVEN_WITH_OPENER);
        } else {
            output.line(AdviceSays.PROVEN);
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
