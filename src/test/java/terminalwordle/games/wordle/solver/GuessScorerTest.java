package terminalwordle.games.wordle.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.solver.exact.GroupBounds;

class GuessScorerTest {
    private static final int TRIES = 6;

    /** The scorer ranks the small positions by pairs of answers, and the large ones guess by guess. */
    @Test
    void bothWaysOfRankingCountWasteCorrectly() {
        Dice dice = new Dice(7);
        for (int size : new int[] {3, 8, 31, 64, 500}) {
            List<String> guesses = RandomText.words(dice, "abcde", 4 + size % 5, 520);
            List<String> answers = someOf(guesses, size, dice);
            SearchSpace space = new SearchSpace(answers, guesses, Rules.STANDARD);
            GuessScorer scorer = new GuessScorer(space, new Splitter(space));
            RankedGuesses ranking = scorer.rank(space.start(TRIES, List.of()));
            List<Integer> wastes = new ArrayList<>();
            for (int guess = ranking.next(); guess != Memo.NO_GUESS; guess = ranking.next()) {
                assertEquals(waste(guesses.get(guess), answers), ranking.waste());
                wastes.add(ranking.waste());
            }
            assertEquals(guesses.size(), wastes.size());
            assertEquals(wastes.stream().sorted().toList(), wastes);
        }
    }

    private static List<String> someOf(List<String> words, int count, Dice dice) {
        int[] order = dice.permutation(words.size());
        List<String> picked = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            picked.add(words.get(order[i]));
        }
        Collections.sort(picked);
        return picked;
    }

    /** Works out the waste of a guess straight from its definition. */
    private static int waste(String guess, List<String> answers) {
        Set<Clue> groups = new HashSet<>();
        for (String answer : answers) {
            groups.add(Clue.of(answer, guess));
        }
        int waste = answers.size() - groups.size();
        if (!answers.contains(guess)) {
            waste++;
        }
        return waste;
    }

    @Test
    void theShortCutsAgreeWithTheFullRanking() {
        Dice dice = new Dice(3);
        Set<Boolean> separable = new HashSet<>();
        for (int round = 0; round < 12; round++) {
            List<String> words = RandomText.words(dice, "abcdefg", 4 + round % 3, 600);
            Difficulty difficulty = Difficulty.values()[round % 3];
            SearchSpace space = new SearchSpace(words, words, Rules.STANDARD.withDifficulty(difficulty));
            GroupBounds bounds = new GroupBounds(space);
            GuessScorer scorer = new GuessScorer(space, new Splitter(space));
            String opener = words.get(dice.below(words.size()));
            for (Position position : space.outcomes(space.start(TRIES, List.of()), opener)) {
                RankedGuesses ranked = scorer.rank(position);
                if (position.size() > 2) {
                    int best = ranked.next();
                    assertEquals(new GroupBounds.Least(best, ranked.waste()), bounds.least(position));
                    boolean expected = someGuessTellsApart(space, position);
                    assertEquals(expected, scorer.canTellApart(position));
                    separable.add(expected);
                }
            }
        }
        assertEquals(Set.of(true, false), separable);
    }

    private static boolean someGuessTellsApart(SearchSpace space, Position position) {
        Splitter splitter = new Splitter(space);
        BitSet legal = BitSet.valueOf(space.index.meeting(position.demands));
        return legal.stream().anyMatch(guess -> splitter.countGroups(guess, position.answers) == position.size());
    }
}
