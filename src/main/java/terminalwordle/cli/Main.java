package terminalwordle.cli;

import java.util.List;
import terminalwordle.plain.Output;
import terminalwordle.play.Challenge;
import terminalwordle.store.Settings;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Problem;
import terminalwordle.words.Text;

/** The program's entry: parses the command line, runs the command, and turns any trouble into one line and an exit code. */
public final class Main {
    private static final int FAILURE = 1;
    private static final int WRONG_USAGE = 2;

    private Main() {}

    public static void main(String[] arguments) {
        Surroundings world = new ThisProcess();
        world.prepareDevice();
        System.exit(run(List.of(arguments), world));
    }

    static int run(List<String> words, Surroundings world) {
        try {
            dispatch(Arguments.parse(words), world);
            return 0;
        } catch (Output.Closed quietEnd) {
            return 0;
        } catch (Problem problem) {
            return report(problem.line(), problem.wrongUsage() ? WRONG_USAGE : FAILURE, words, world);
        } catch (OutOfMemoryError e) {
            return report("out of memory; try smaller word lists", FAILURE, words, world);
        } catch (RuntimeException e) {
            return report("internal error: " + Text.printable(e.toString()), FAILURE, words, world);
        }
    }

    private static int report(String cause, int status, List<String> words, Surroundings world) {
        world.tell("wordle: " + cause, words.contains(Option.ASCII.flag()));
        return status;
    }

    private static void dispatch(Arguments arguments, Surroundings world) {
        if (arguments.has(Option.HELP) || arguments.has(Option.VERSION)) {
            print(arguments.has(Option.HELP) ? Usage.help(arguments.command()) : Usage.version() + "\n", world);
        } else if (arguments.command().isGame()) {
            new GameCommand(arguments, world).run();
        } else if (arguments.command() == Command.STATS) {
            RecordCommands.stats(arguments, world);
        } else if (arguments.command() == Command.REVIEW) {
            RecordCommands.review(arguments, world);
        } else if (arguments.command() == Command.CHALLENGE) {
            print(challenge(arguments).code() + "\n", world);
        } else if (arguments.has(Option.ALL)) {
            StrategyCommand.run(arguments, world);
        } else {
            SolveCommand.run(arguments, world);
        }
    }

    private static Challenge challenge(Arguments arguments) {
        if (arguments.operands().isEmpty()) {
            throw Problem.usage("name the word to hide: wordle challenge WORD");
        }
        String word = Requests.word(arguments.operands().get(0), FrozenLists.LENGTHS);
        return new Challenge(word, Requests.rulesFor(arguments, List.of(word)));
    }

    private static void print(String text, Surroundings world) {
        Output output = new Output(world.output(), () -> Settings.DEFAULTS);
        output.print(text);
        output.flush();
    }
}
