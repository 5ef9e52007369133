package terminalwordle.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/** Whole strategies for the original Wordle's lists, against Alex Selby's C++ solver. */
final class SolverFigures {
    private record Case(String ours, String peers, int total, double limit) {}

    private static final List<Case> CASES = List.of(
            new Case("--opener salet", "-w salet -n10", 7920, 0.5),
            new Case("--opener salet --exact", "-w salet", 7920, 1),
            new Case("--opener salet --exact --hard", "-H -w salet", 8122, 1),
            new Case("--opener crane --exact", "-w crane", 7930, 1),
            new Case("", "-n10", 7920, 1));

    private final Bench bench;

    SolverFigures(Bench bench) {
        this.bench = bench;
    }

    void measure() throws IOException, InterruptedException {
        if (Stream.of("--peer", "--answers", "--guesses")
                .anyMatch(name -> bench.option(name).isEmpty())) {
            System.out.println("The solver's figures were not measured: they need --peer, --answers and --guesses.");
            return;
        }
        String answers = bench.option("--answers").orElseThrow();
        String guesses = bench.option("--guesses").orElseThrow();
        Path home = bench.newHome();
        for (Case run : CASES) {
            List<String> ours = Lists.joined(
                    bench.wordle("solve", "--all", "--words", answers, "--dictionary", guesses),
                    Text.split(run.ours(), ' '));
            List<String> peer = Lists.joined(
                    List.of(bench.option("--peer").orElseThrow(), "-h", answers, "-a", guesses),
                    Text.split(run.peers(), ' '));
            bench.compare(
                    ("solve --all " + run.ours()).strip() + " / peer",
                    3,
                    () -> Processes.run(home, ours, "", false).millis(),
                    () -> Processes.run(home, peer, "", false).millis(),
                    run.limit());
            Processes.Outcome weighed = Processes.run(home, ours, "", true);
            int total = Integer.parseInt(weighed.output().replaceAll("(?s).*Total: (\\d+).*", "$1"));
            bench.report("  its total, less " + run.total(), total - run.total(), "", 0, "");
            bench.report("  its peak memory", weighed.peakMegabytes(), "MB", 256, "");
        }
    }
}
