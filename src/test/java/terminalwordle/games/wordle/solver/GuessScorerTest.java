package terminalwordle.games.wordle.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Difficulty;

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
            SearchSpace field = new SearchSpace(answers, guesses, SearchSpace.indexOf(guesses), Difficulty.NORMAL);
            RankedGuesses ranking = new GuessScorer(field, new Splitter(field), size).rank(field.start(6, List.of()));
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
}
