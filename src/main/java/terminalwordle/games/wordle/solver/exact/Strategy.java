package terminalwordle.games.wordle.solver.exact;

import java.util.ArrayList;
import java.util.List;

/**
 * A way to find every answer.
 *
 * @param games for each answer, the guesses that are made, which end with the answer itself
 * @param proven whether the search was exact, and so proves that the total is the least
 */
public record Strategy(List<List<String>> games, boolean proven) {

    public String opener() {
        return games.get(0).get(0);
    }

    public int total() {
        int total = 0;
        for (List<String> game : games) {
            total += game.size();
        }
        return total;
    }

    public double average() {
        return (double) total() / games.size();
    }

    /** How many answers take one guess, two guesses, and so on up to the worst case. */
    public List<Integer> distribution() {
        List<Integer> counts = new ArrayList<>();
        for (List<String> game : games) {
            while (counts.size() < game.size()) {
                counts.add(0);
            }
            int index = game.size() - 1;
            counts.set(index, counts.get(index) + 1);
        }
        return counts;
    }
}
