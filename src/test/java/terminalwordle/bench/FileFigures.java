package terminalwordle.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.engine.game.GameId;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.puzzle.PuzzleCodec;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.store.Store;
import terminalwordle.store.format.Entry;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;

/** Pipes, large word files and a long record. */
final class FileFigures {
    private final Bench bench;

    FileFigures(Bench bench) {
        this.bench = bench;
    }

    void measure() throws IOException, InterruptedException {
        Path home = bench.newHome();
        bench.compare(
                "piped game / hello world",
                21,
                whole(home, bench.wordle("--word", "grain"), "apple\nflin\nflint\ngrape\ngrain\n"),
                whole(home, bench.hello(), ""),
                2.5);
        Processes.Outcome small = weighWithDictionary(home, 200_000);
        Processes.Outcome large = weighWithDictionary(home, 2_000_000);
        bench.ratio("time for 2,000,000 words / 200,000", large.millis(), small.millis(), "ms", 10);
        bench.ratio("memory for 2,000,000 words / 200,000", large.peakMegabytes(), small.peakMegabytes(), "MB", 10);
        new LogFigures(bench).measure();
        Path empty = bench.newHome();
        Path medium = homeWithRecord(10_000);
        Path full = homeWithRecord(100_000);
        bench.compare(
                "first frame with 100,000 games / none",
                31,
                () -> Bench.timeTo(Bench.FIRST_FRAME, full, bench.wordle()),
                () -> Bench.timeTo(Bench.FIRST_FRAME, empty, bench.wordle()),
                1.1);
        bench.compare(
                "stats for 100,000 games / 10,000",
                5,
                whole(full, bench.wordle("stats"), ""),
                whole(medium, bench.wordle("stats"), ""),
                10);
        bench.compare("import of 100,000 games / 10,000", 5, importing(full), importing(medium), 10);
    }

    private Processes.Outcome weighWithDictionary(Path home, int words) throws IOException, InterruptedException {
        List<String> command = bench.wordle("--dictionary", wordFile(home, words));
        return Processes.runAndWeigh(home, command, "");
    }

    /** Times the import of a home's record into a new record of a thousand other games. */
    private Bench.Measure importing(Path from) {
        List<String> command = bench.wordle("import", from.resolve("record.txt").toString());
        return () -> Processes.run(homeWithRecord(1000), command, "").millis();
    }

    private static Bench.Measure whole(Path home, List<String> command, String input) {
        return () -> Processes.run(home, command, input).millis();
    }

    private static String wordFile(Path home, int words) throws IOException {
        Dice dice = new Dice(words);
        StringBuilder text = new StringBuilder();
        for (int word = 0; word < words; word++) {
            int length = 5 + word % 6;
            text.append(RandomText.word(dice, Letters.ALPHABET, length));
            text.append('\n');
        }
        return Files.writeString(home.resolve(words + ".txt"), text).toString();
    }

    private Path homeWithRecord(int games) throws IOException {
        Path home = bench.newHome();
        List<Entry> entries = new ArrayList<>();
        List<String> answers = FrozenLists.answers(Language.ENGLISH, 5);
        for (int game = 0; game < games; game++) {
            String answer = FrozenLists.pick(answers, game);
            Wordle start = Wordle.start(Rules.STANDARD, List.of(answer));
            GameId id = new GameId(games + "-" + game, false);
            Puzzle puzzle = Puzzle.start(id, Puzzle.Origin.NUMBERED, game, start);
            Puzzle won = puzzle.guess("roate").guess("slipe").guess(answer);
            entries.add(PuzzleCodec.entry(won).dated("2026-03-01"));
        }
        Store.of(Map.of("WORDLE_HOME", home.toString())).record().append(entries);
        return home;
    }
}
