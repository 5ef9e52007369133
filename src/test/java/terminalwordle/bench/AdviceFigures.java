package terminalwordle.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import terminalwordle.Reference;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.coach.BoardsFollower;
import terminalwordle.games.wordle.coach.Follower;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.words.Grades;
import terminalwordle.words.WordLists;
import terminalwordle.words.grades.Likelihood;

/** How a player fares who follows the first suggestion of {@code solve}, and how long one call takes. */
final class AdviceFigures {
    private static final int ROUNDS = 11;
    private static final int PUZZLES = 200;

    private static final List<String> QUICK = List.of(
            "solve",
            "solve trace=.....",
            "solve trace=..y.y",
            "solve fuzzy=.....",
            "solve trace=..... solid=.y...",
            "solve --pattern _a_a_ --with n --without est");

    /** Poor guesses leave the most words, and so take the longest. */
    private static final List<String> SLOWER = List.of(
            "solve --without q",
            "solve --boards 4",
            "solve --boards 4 fuzzy=.....,.....,.....,.....",
            "review --word grain fuzzy whomp slate grain",
            "review --hard --word grain fuzzy whomp slate grain",
            "review --word national pizzazzy national");

    private final Bench bench;
    private final PlayableWords lists = new PlayableWords(WordLists.builtIn());
    private final Grades grades = lists.words().dictionary().grades(5);

    AdviceFigures(Bench bench) {
        this.bench = bench;
    }

    void measure() throws IOException, InterruptedException {
        for (String command : QUICK) {
            time(command, "", 5);
        }
        for (String command : SLOWER) {
            time(command, "", 15);
        }
        time("0 --boards 4", "fuzzy\n:hint\n:hint\n:hint\n", 15);
        followOnBoards(2, 4.8);
        followOnBoards(4, 6.9);
        if (bench.option("--answers").isEmpty()) {
            System.out.println("The advice for one board was not played out: that needs --answers.");
            return;
        }
        List<String> listed = Reference.lines(Path.of(bench.option("--answers").get()));
        List<String> answers =
                listed.stream().filter(lists.words().dictionary()::mayShow).toList();
        follow(answers);
        followOutside(Set.copyOf(answers));
    }

    private void time(String commandLine, String input, double target) throws IOException, InterruptedException {
        Path home = bench.newHome();
        List<String> command = Lists.joined(bench.wordle(), Text.split(commandLine, ' '));
        bench.compare(
                commandLine + " / hello world",
                ROUNDS,
                () -> Processes.run(home, command, input).millis(),
                () -> Processes.run(home, bench.hello(), "").millis(),
                target);
    }

    private void followOnBoards(int boards, double target) {
        BoardsFollower follower = new BoardsFollower(boards, PUZZLES);
        bench.report("tries on " + boards + " boards", follower.average(), "", target, PUZZLES + " puzzles");
        bench.report("  games lost", follower.lost(), "", 1, "");
    }

    private void follow(List<String> answers) {
        Follower normal = new Follower(Rules.STANDARD, answers);
        Follower hard = new Follower(Rules.STANDARD.withDifficulty(Difficulty.HARD), answers);
        String exactly = Text.decimal(normal.average(), 4) + " over " + answers.size();
        bench.report("tries, following solve", normal.average(), "", 3.5, exactly);
        bench.report("  games lost", normal.lost().size(), "", 0, "");
        bench.report("  games lost in hard mode", hard.lost().size(), "", 2, hard.toString());
        bench.report("  answers missing from the candidates", normal.missing() + hard.missing(), "", 0, "");
        bench.report("  suggestions that are no everyday word", 100 * normal.rareShare(), "%", 2, "");
    }

    private void followOutside(Set<String> listed) {
        List<String> others = lists.showableGuesses(5).stream()
                .filter(word -> !listed.contains(word))
                .toList();
        List<String> likely =
                others.stream().filter(word -> grades.likelihood(word).likely()).toList();
        List<String> forms = others.stream()
                .filter(word -> grades.likelihood(word) == Likelihood.INFLECTED)
                .toList();
        System.out.println("Likely words outside that list: " + new Follower(Rules.STANDARD, likely));
        System.out.println("Plurals and verb forms: " + new Follower(Rules.STANDARD, forms));
    }
}
