package terminalwordle.games.wordle.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;

class GuessScorerTest {

    @Test
    void bothWaysOfRankingCountWasteCorrectly() {
        Dice dice = new Dice(7);
        for (int size : new int[] {3, 8, 31, 64, 500}) {
            List<String> guesses = RandomText.words(dice, "abcde", 4 + size % 5, 520);
            List<String> answers = IntStream.of(dice.permutation(520))
                    .limit(size)
                    .mapToObj(guesses::get)
                    .sorted()
                    .toList();
            SearchSpace field = new SearchSpace(answers, guesses, Rules.STANDARD.withDifficulty(Difficulty.NORMAL));
            RankedGuesses ranking = new GuessScorer(field, new Splitter(field)).rank(field.start(6, List.of()));
            List<Integer> wastes = new ArrayList<>();
            for (int guess = ranking.next(); guess >= 0; guess = ranking.next()) {
                String word = guesses.get(guess);
                long groups = answers.stream()
                        .map(answer -> Clue.of(answer, word))
                        .distinct()
                        .count();
                assertEquals(size - groups + (answers.contains(word) ? 0 : 1), ranking.waste());
                wastes.add(ranking.waste());
            }
            assertEquals(guesses.size(), wastes.size());
            assertEquals(wastes.stream().sorted().toList(), wastes);
        }
    }

    @Test
    void theShortCutsAgreeWithTheFullRanking() {
        Dice dice = new Dice(3);
        Set<Boolean> separable = new HashSet<>();
        for (int round = 0; round < 12; round++) {
            List<String> words = RandomText.words(dice, "abcdefg", 4 + round % 3, 600);
            SearchSpace space =
                    new SearchSpace(words, words, Rules.STANDARD.withDifficulty(Difficulty.values()[round % 3]));
            GroupBounds bounds = new GroupBounds(space);
            GuessScorer scorer = new GuessScorer(space, new Splitter(space));
            for (Position position : space.outcomes(space.start(6, List.of()), words.get(dice.below(600)))) {
                RankedGuesses ranked = scorer.rank(position);
                if (position.size() > 2) {
                    assertEquals(new GroupBounds.Least(ranked.next(), ranked.waste()), bounds.least(position));
                    long[] legal = space.index.meeting(position.demands);
                    boolean expected = BitSet.valueOf(legal).stream()
                            .anyMatch(guess ->
                                    new Splitter(space).countGroups(guess, position.answers) == position.size());
                    assertEquals(expected, scorer.canTellApart(position));
                    separable.add(expected);
                }
            }
        }
        assertEquals(Set.of(true, false), separable);
    }
}
