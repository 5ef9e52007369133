package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import terminalwordle.games.wordle.rules.Clue;

/** The words that fit some clues, in alphabetical order. They are widened to the dictionary when no answer fits. */
public record Candidates(List<String> words, boolean widened) {

    public static Candidates of(List<Clue> clues, List<String> answers, Supplier<List<String>> dictionary) {
        List<String> fitting = fitting(clues, answers);
        return fitting.isEmpty()
                ? new Candidates(fitting(clues, dictionary.get()), true)
                : new Candidates(fitting, false);
    }

    private static List<String> fitting(List<Clue> clues, List<String> words) {
        List<String> fitting = new ArrayList<>();
        for (String word : words) {
            if (Clue.allFit(clues, word)) {
                fitting.add(word);
            }
        }
        Collections.sort(fitting);
        return fitting;
    }

    /** Of clues that no word fits together, a set that still conflicts and has no clue to spare. */
    public static List<Clue> conflict(List<Clue> clues, List<String> words) {
        List<Clue> needed = new ArrayList<>(clues);
        for (int i = needed.size() - 1; i >= 0; i--) {
            Clue dropped = needed.remove(i);
            if (words.stream().anyMatch(word -> Clue.allFit(needed, word))) {
                needed.add(i, dropped);
            }
        }
        return needed;
    }
}
