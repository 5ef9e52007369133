package terminalwordle.games.wordle.solver.lookahead;

import java.util.ArrayList;
import java.util.List;

/** Keeps the few guesses with the lowest estimates so far, once each. Of equal ones, the first offered comes first. */
final class Shortlist {
    private final int room;
    private final int[] guesses;
    private final double[] estimates;
    private int size;

    Shortlist(int room) {
        this.room = room;
        // The spare place at the end takes the guess that is pushed off a full list.
        guesses = new int[room + 1];
        estimates = new double[room + 1];
    }

    /** A guess with an infinite estimate is never kept. */
    void offer(int guess, double estimate) {
        int place = size;
        while (place > 0 && estimates[place - 1] > estimate) {
            place--;
        }
        if (place == room || Double.isInfinite(estimate)) {
            return;
        }
        // If the guess was offered before, it stands among those with the same estimate.
        for (int i = place - 1; i >= 0 && estimates[i] == estimate; i--) {
            if (guesses[i] == guess) {
                return;
            }
        }
        System.arraycopy(guesses, place, guesses, place + 1, size - place);
        System.arraycopy(estimates, place, estimates, place + 1, size - place);
        guesses[place] = guess;
        estimates[place] = estimate;
        size = Math.min(size + 1, room);
    }

    List<Integer> guesses() {
        List<Integer> kept = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            kept.add(guesses[i]);
        }
        return kept;
    }
}
