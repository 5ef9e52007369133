package terminalwordle.games.wordle.solver;

import java.util.ArrayList;
import java.util.List;

/** The order in which guesses are tried: a few favourites and then, in an exhaustive search, all the rest. */
final class GuessOrder {
    interface Estimate {
        long of(int guess);
    }

    private record Choice(int guess, int waste, long estimate) {}

    private final RankedGuesses ranking;
    private final boolean exhaustive;
    private final List<Choice> shortlist = new ArrayList<>();
    private int taken;

    GuessOrder(RankedGuesses ranking, int favourites, int shortlisted, boolean exhaustive, Estimate estimate) {
        this.ranking = ranking;
        this.exhaustive = exhaustive;
        for (int guess = ranking.next(); guess >= 0; guess = shortlist.size() < shortlisted ? ranking.next() : -1) {
            Choice choice = new Choice(guess, ranking.waste(), estimate.of(guess));
            int place = shortlist.size();
            while (place > 0 && shortlist.get(place - 1).estimate() > choice.estimate()) {
                place--;
            }
            shortlist.add(place, choice);
        }
        if (!exhaustive && shortlist.size() > favourites) {
            shortlist.subList(favourites, shortlist.size()).clear();
        }
    }

    /** The next guess that wastes less than a limit, or -1 when there is none. The limit may only go down. */
    int next(int wasteLimit) {
        while (taken < shortlist.size()) {
            Choice choice = shortlist.get(taken++);
            if (choice.waste() < wasteLimit) {
                return choice.guess();
            }
        }
        int guess = exhaustive ? ranking.next() : -1;
        return guess >= 0 && ranking.waste() < wasteLimit ? guess : -1;
    }

    /** All the guesses that are left. */
    List<Integer> rest() {
        List<Integer> guesses = new ArrayList<>();
        for (int guess = next(Integer.MAX_VALUE); guess >= 0; guess = next(Integer.MAX_VALUE)) {
            guesses.add(guess);
        }
        return guesses;
    }
}
