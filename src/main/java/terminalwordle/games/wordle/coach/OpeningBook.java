package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.words.Dictionary;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Resources;

/** The opening moves for the built-in lists: the only thing that is worked out ahead, by {@code scripts/openings}. */
public final class OpeningBook {
    private OpeningBook() {}

    public static Optional<Suggestion> find(int length, Difficulty difficulty) {
        for (String line : Resources.lines("wordlists/openings.txt")) {
            if (line.startsWith(key(length, difficulty))) {
                List<String> fields = Text.split(line, ' ');
                return Optional.of(new Suggestion(
                        fields.get(2), Integer.parseInt(fields.get(3)), Integer.parseInt(fields.get(4))));
            }
        }
        return Optional.empty();
    }

    public static void main(String[] arguments) {
        compute().forEach(System.out::println);
    }

    /** Works out the whole file. */
    public static List<String> compute() {
        List<String> lines = new ArrayList<>(
                List.of("# Made by scripts/openings: length, difficulty, guess, total guesses, answers."));
        Dictionary dictionary = Dictionary.builtIn();
        for (int length = (int) FrozenLists.LENGTHS.min(); FrozenLists.LENGTHS.contains(length); length++) {
            List<String> guesses = dictionary.showable(length, word -> true);
            for (Difficulty difficulty : Difficulty.values()) {
                Coach coach = new Coach(FrozenLists.answers(length), guesses, difficulty, Optional.empty());
                Suggestion best = coach.suggestions(List.of()).get(0);
                lines.add(key(length, difficulty) + best.word() + " " + best.total() + " " + best.answers());
            }
        }
        return lines;
    }

    private static String key(int length, Difficulty difficulty) {
        return length + " " + Letters.lower(difficulty.name()) + " ";
    }
}
