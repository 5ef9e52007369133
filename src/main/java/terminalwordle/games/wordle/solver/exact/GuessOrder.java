package terminalwordle.games.wordle.solver.exact;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.games.wordle.solver.Memo;
import terminalwordle.games.wordle.solver.RankedGuesses;

/**
 * The order in which the guesses of one position are tried.
 *
 * <p>The sooner a search meets a good guess, the more of the others it can cut off. Waste is quick to work out for
 * every guess, but it is a rough guide. So the least wasteful guesses form a shortlist, which is sorted by a finer and
 * slower estimate. A quick search tries only the top of that list, the favourites. An exact search tries all of it, and
 * then every other guess in the order of waste.
 */
final class GuessOrder {
    /** The shortlist is this many times as long as the list of favourites. */
    private static final int SHORTLIST_FACTOR = 6;

    /** Judges a guess more finely than its waste does. Less is better. */
    interface Estimate {
        long of(int guess);
    }

    private record Shortlisted(int guess, int waste, long estimate) {}

    private final RankedGuesses ranking;
    private final SearchMode mode;
    private final List<Shortlisted> shortlist = new ArrayList<>();
    private int taken;

    GuessOrder(RankedGuesses ranking, int favourites, SearchMode mode, Estimate estimate) {
        this.ranking = ranking;
        this.mode = mode;
        while (shortlist.size() < favourites * SHORTLIST_FACTOR) {
            int guess = ranking.next();
            if (guess == Memo.NO_GUESS) {
                break;
            }
            Shortlisted added = new Shortlisted(guess, ranking.waste(), estimate.of(guess));
            int place = shortlist.size();
            while (place > 0 && shortlist.get(place - 1).estimate() > added.estimate()) {
                place--;
            }
            shortlist.add(place, added);
        }
        if (mode == SearchMode.QUICK && shortlist.size() > favourites) {
            shortlist.subList(favourites, shortlist.size()).clear();
        }
    }

    /**
     * The next guess that wastes less than a limit, or {@link Memo#NO_GUESS} when there is none. A guess that is passed
     * over never comes back, so the limit must not rise from one call to the next.
     */
    int next(int wasteLimit) {
        while (taken < shortlist.size()) {
            Shortlisted next = shortlist.get(taken);
            taken++;
            if (next.waste() < wasteLimit) {
                return next.guess();
            }
        }
        if (mode == SearchMode.QUICK) {
            return Memo.NO_GUESS;
        }
        int guess = ranking.next();
        if (guess != Memo.NO_GUESS && ranking.waste() < wasteLimit) {
            return guess;
        }
        return Memo.NO_GUESS;
    }

    /** All the guesses that are left. */
    List<Integer> rest() {
        List<Integer> guesses = new ArrayList<>();
        int guess = next(Integer.MAX_VALUE);
        while (guess != Memo.NO_GUESS) {
            guesses.add(guess);
            guess = next(Integer.MAX_VALUE);
        }
        return guesses;
    }
}
