package terminalwordle.games.wordle.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Rules;

/** Weighs the guesses of one position by playing out every colouring that they can get, on every core. */
public final class Lookahead {
    /** Every guess is first judged on this many answers for each letter of a word, beyond the third. */
    private static final int SAMPLE_PER_LETTER = 50;

    private static final int FINALISTS = 80;

    private final SearchSpace space;
    private final Position position;
    private final List<WeightedSearch> searches = new ArrayList<>();

    /** The answers come likeliest first, and are among the guesses, which are in alphabetical order. */
    public Lookahead(
            List<String> answers,
            double[] chances,
            List<String> guesses,
            Rules rules,
            List<Clue> clues,
            int triesLeft) {
        space = new SearchSpace(answers, guesses, rules);
        position = space.start(triesLeft, clues);
        for (int i = 0; i < Runtime.getRuntime().availableProcessors(); i++) {
            searches.add(new WeightedSearch(space, chances));
        }
    }

    /**
     * The legal guesses that look best, by a rough estimate.
     *
     * @param reluctance the tries to add to a word's estimate, which may be infinite
     */
    public List<String> promising(int count, ToDoubleFunction<String> reluctance) {
        int size = Math.min(
                position.size(),
                SAMPLE_PER_LETTER * Math.max(2, space.answers.get(0).length() - 3));
        int[] sample = Arrays.copyOf(position.answers, size);
        long[] legal = space.index.meeting(position.demands);
        double[] estimates = new double[space.guesses.size()];
        Workers.run(searches.size(), legal.length, (worker, block) -> {
            for (long rest = legal[block]; rest != 0; rest &= rest - 1) {
                int guess = block << 6 | Long.numberOfTrailingZeros(rest);
                estimates[guess] = searches.get(worker).estimate(guess, sample, position.tries);
            }
        });
        Shortlist finalists = new Shortlist(FINALISTS);
        double share = searches.get(0).sum(sample);
        for (int guess = 0; guess < estimates.length; guess++) {
            if ((legal[guess >> 6] >>> guess & 1) != 0) {
                finalists.offer(guess, estimates[guess] / share + reluctance.applyAsDouble(space.guesses.get(guess)));
            }
        }
        Shortlist best = new Shortlist(count);
        for (int guess : finalists.guesses()) {
            double estimate = searches.get(0).estimate(guess, position.answers, position.tries);
            best.offer(guess, estimate + reluctance.applyAsDouble(space.guesses.get(guess)));
        }
        return best.guesses().stream().map(space.guesses::get).toList();
    }

    /** What each of some words costs, if the rest is played well. They need not be among the guesses. */
    public List<Cost> costs(List<String> words) {
        List<Position> outcomes = new ArrayList<>();
        int[] ends = new int[words.size()];
        for (int word = 0; word < ends.length; word++) {
            outcomes.addAll(space.outcomes(position, words.get(word)));
            ends[word] = outcomes.size();
        }
        Cost[] parts = new Cost[outcomes.size()];
        Workers.run(
                searches.size(),
                parts.length,
                (worker, part) -> parts[part] = searches.get(worker).cost(outcomes.get(part)));
        List<Cost> costs = new ArrayList<>();
        for (int word = 0; word < ends.length; word++) {
            Cost cost = new Cost(1, 0);
            for (int part = word == 0 ? 0 : ends[word - 1]; part < ends[word]; part++) {
                cost = cost.plus(parts[part]);
            }
            costs.add(cost);
        }
        return costs;
    }
}
