package terminalwordle.games.wordle.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;
import terminalwordle.words.alphabet.Alphabet;

/**
 * The words of one problem, numbered and indexed. An answer is known by its place in the list of answers, and a guess by
 * its place in the list of guesses. Every answer is also a guess, so it has one number of each kind. A search space
 * never changes, so threads share it.
 */
public final class SearchSpace {
    public static final int MOST_ANSWERS = 20_000;
    static final int MOST_GUESSES = 100_000;

    public final List<String> answers;
    public final List<String> guesses;
    public final Alphabet alphabet;
    public final GuessIndex index;
    public final Colourings colourings;
    private final Difficulty difficulty;
    private final int[] answersAsGuesses;

    /** The guesses are in alphabetical order, and the answers are among them. */
    public SearchSpace(List<String> answers, List<String> guesses, Rules rules) {
        if (answers.size() > MOST_ANSWERS) {
            throw Problem.failure(SolverSays.TOO_MANY_ANSWERS.with(As.count(MOST_ANSWERS), As.count(answers.size())));
        }
        this.answers = answers;
        this.guesses = guesses;
        alphabet = rules.alphabet();
        index = indexOf(guesses, alphabet);
        difficulty = rules.difficulty();
        colourings = new Colourings(guesses, answers, answers.get(0).length(), alphabet);
        answersAsGuesses = new int[answers.size()];
        for (int answer = 0; answer < answers.size(); answer++) {
            answersAsGuesses[answer] = guessNumber(answers.get(answer));
        }
    }

    /** Indexes guesses, or refuses a list past the solver's limits. */
    private static GuessIndex indexOf(List<String> guesses, Alphabet alphabet) {
        if (guesses.size() > MOST_GUESSES) {
            throw Problem.failure(SolverSays.TOO_MANY_GUESSES.with(As.count(MOST_GUESSES), As.count(guesses.size())));
        }
        if (guesses.get(0).length() > Colourings.LONGEST_WORD) {
            throw Problem.failure(SolverSays.WORDS_TOO_LONG.with(As.count(Colourings.LONGEST_WORD)));
        }
        return new GuessIndex(guesses, guesses.get(0).length(), alphabet);
    }

    public int guessNumber(String word) {
        return Collections.binarySearch(guesses, word);
    }

    /** The number that an answer has as a guess. */
    public int asGuess(int answer) {
        return answersAsGuesses[answer];
    }

    public int[] allAnswers() {
        int[] all = new int[answers.size()];
        for (int answer = 0; answer < all.length; answer++) {
            all[answer] = answer;
        }
        return all;
    }

    /** The position in which every answer of this space is still open. The clues matter only for what they demand. */
    public Position start(int tries, List<Clue> clues) {
        BitSet demands = new BitSet();
        for (Clue clue : clues) {
            addDemands(clue, demands);
        }
        return new Position(allAnswers(), tries, demands);
    }

    /** The positions that a word may lead to without winning, largest first. It need not be among the guesses. */
    public List<Position> outcomes(Position position, String guess) {
        Map<Long, List<Integer>> groups = new LinkedHashMap<>();
        for (int answer : position.answers) {
            Clue clue = Clue.of(answers.get(answer), guess);
            if (!clue.solved()) {
                groups.computeIfAbsent(clue.colours(), colours -> new ArrayList<>())
                        .add(answer);
            }
        }
        List<Position> outcomes = new ArrayList<>();
        for (List<Integer> group : groups.values()) {
            int[] members = group.stream().mapToInt(Integer::intValue).toArray();
            outcomes.add(after(position, guess, members));
        }
        outcomes.sort((one, other) -> other.size() - one.size());
        return outcomes;
    }

    /** Where a guess leads when it leaves this group of answers. */
    public Position after(Position position, String guess, int[] group) {
        BitSet demands = position.demands;
        // With one or two answers left, one of them is the best guess, and they are always legal.
        if (difficulty != Difficulty.NORMAL && group.length > 2) {
            demands = (BitSet) demands.clone();
            addDemands(Clue.of(answers.get(group[0]), guess), demands);
        }
        return new Position(group, position.tries - 1, demands);
    }

    private void addDemands(Clue clue, BitSet demands) {
        for (Demand demand : clue.demands(difficulty)) {
            demands.set(index.number(demand));
        }
    }
}
