package terminalwordle.bench;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import terminalwordle.games.wordle.coach.Coach;
import terminalwordle.games.wordle.coach.Vocabulary;
import terminalwordle.games.wordle.notation.WordText;
import terminalwordle.games.wordle.review.Reviewer;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;
import terminalwordle.words.WordLists;

/** How long a player waits for the best play, a hint or a review, each timed in a freshly started game. */
final class ThinkingFigures {
    private static final int ROUNDS = 7;

    private static final String HINT = "\u001bOQ";

    private final Bench bench;

    ThinkingFigures(Bench bench) {
        this.bench = bench;
    }

    void bestPlay() throws IOException, InterruptedException {
        bench.compare(
                "best play for 7 tiles / hello world", ROUNDS, () -> bestPlay("ae*nrst"), bench.helloOnScreen(), 1);
        bench.compare(
                "best play for 15 tiles / hello world",
                ROUNDS,
                () -> bestPlay("aeio*cdglmnprst"),
                bench.helloOnScreen(),
                15);
    }

    private double bestPlay(String tiles) throws IOException, InterruptedException {
        try (Run run = new Run(bench.newHome(), bench.wordle("scrabble", "--hands", "1", "--hand", tiles))) {
            run.await(Bench.FIRST_FRAME);
            run.type("n.y", "Replay this hand");
            Thread.sleep(300);
            return run.type("n", "Best possible: \\d");
        }
    }

    void coach() throws IOException, InterruptedException {
        for (String opener : List.of("trace", "fuzzy")) {
            String answer = slowest(Language.ENGLISH, opener, false);
            bench.compare(
                    "slowest hint after " + opener + " / hello world",
                    ROUNDS,
                    () -> hint("en", opener, answer)[0],
                    bench.helloOnScreen(),
                    5);
            String reviewed = slowest(Language.ENGLISH, opener, true);
            bench.compare(
                    "slowest review after " + opener + " / hello world",
                    ROUNDS,
                    () -> review(opener, reviewed),
                    bench.helloOnScreen(),
                    15);
        }
        for (List<String> poor : List.of(List.of("es", "yuyos"), List.of("fr", "kayak"), List.of("de", "xylol"))) {
            String answer = slowest(Language.named(poor.get(0)), poor.get(1), false);
            bench.compare(
                    "slowest hint in " + poor.get(0) + " after " + poor.get(1) + " / hello world",
                    ROUNDS,
                    () -> hint(poor.get(0), poor.get(1), answer)[0],
                    bench.helloOnScreen(),
                    5);
        }
        for (String opener : List.of("relation", "pizzazzy")) {
            String answer = slowest(Language.ENGLISH, opener, false);
            bench.compare(
                    "slowest hint after " + opener + " / hello world",
                    ROUNDS,
                    () -> hint("en", opener, answer)[0],
                    bench.helloOnScreen(),
                    15);
            bench.report("peak memory for that hint", hint("en", opener, answer)[1], "MB", 256, "");
        }
    }

    /** Goes through every answer for the one that takes longest. Answers that give the same colours take the same work. */
    private String slowest(Language language, String opener, boolean review) {
        int length = opener.length();
        Rules rules = Rules.STANDARD.in(language).withLength(length);
        Vocabulary vocabulary = Vocabulary.ofList(PlayableWords.of(WordLists.builtIn(), rules), rules);
        Coach coach = new Coach(vocabulary);
        Reviewer reviewer = new Reviewer(WordLists.builtIn());
        Set<String> seen = new HashSet<>();
        String slowest = "";
        long longest = 0;
        for (String answer : FrozenLists.answers(language, length)) {
            Clue clue = Clue.of(answer, opener);
            if (!clue.solved() && seen.add(clue.pattern())) {
                long time = Long.MAX_VALUE;
                for (int attempt = 0; attempt < (review ? 1 : 2); attempt++) {
                    long start = System.nanoTime();
                    if (review) {
                        reviewer.review(WordText.replay(
                                Wordle.start(rules, List.of(answer)), List.of(opener, "whump", answer)));
                    } else {
                        coach.suggestions(List.of(clue), vocabulary.candidates(List.of(clue)), 1);
                    }
                    time = Math.min(time, System.nanoTime() - start);
                }
                slowest = time > longest ? answer : slowest;
                longest = Math.max(longest, time);
            }
        }
        return slowest;
    }

    /** The wait for the best guess, which is the third hint, and the peak memory. */
    private double[] hint(String language, String opener, String answer) throws IOException, InterruptedException {
        try (Run run = new Run(
                bench.newHome(),
                bench.wordle(
                        "--no-animation",
                        "--language",
                        language,
                        "--length",
                        "" + answer.length(),
                        "--word",
                        answer))) {
            run.await(Bench.FIRST_FRAME);
            run.type(opener + "\r" + HINT, "still fit");
            run.type(HINT, "The word contains");
            Thread.sleep(300);
            return new double[] {run.type(HINT, "Try ‘"), run.peakMegabytes()};
        }
    }

    private double review(String opener, String answer) throws IOException, InterruptedException {
        try (Run run = new Run(bench.newHome(), bench.wordle("--no-animation", "--word", answer))) {
            run.await(Bench.FIRST_FRAME);
            // The ending rates the game as soon as it is over, which is the review's work at its coldest.
            run.type(opener + "\rwhump\r" + answer, "");
            Thread.sleep(300);
            return run.type("\r", "Skill \\d");
        }
    }
}
