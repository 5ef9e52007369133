package terminalwordle.games.wordle.solver;

import java.util.Arrays;
import java.util.List;
import terminalwordle.games.wordle.rules.Clue;

/**
 * The colours of any guess against any answer, as a number in base 3, without a table of all pairs.
 *
 * <p>A guess's colours are the sum of what each of its different letters contributes, and that depends only on the
 * letter and its places in the guess. A few hundred such features cover a whole dictionary, so one row of
 * contributions per feature is enough, and small enough to stay in the processor's cache.
 */
final class Colourings {
    /** 3 to this power is the most patterns that a char can number. */
    static final int LONGEST_WORD = 10;

    private static final int FEATURES_PER_PASS = 5;

    private final int stride;
    private final char[][] rowsByGuess;
    private final int patterns;

    Colourings(List<String> guesses, List<String> answers, int length) {
        int[] weights = new int[1 << length];
        int weight = 1;
        for (int place = 0; place < length; place++, weight *= 3) {
            for (int lower = 0; lower < 1 << place; lower++) {
                weights[1 << place | lower] = weight + weights[lower];
            }
        }
        patterns = weight;
        stride = length <= FEATURES_PER_PASS ? FEATURES_PER_PASS : 2 * FEATURES_PER_PASS;
        rowsByGuess = new char[guesses.size() * stride][];
        Arrays.fill(rowsByGuess, new char[answers.size()]);
        Features features = new Features(answers, length, weights);
        for (int guess = 0; guess < guesses.size(); guess++) {
            features.list(guesses.get(guess), rowsByGuess, guess * stride);
        }
    }

    int patterns() {
        return patterns;
    }

    /** The pattern that is all green. */
    int solved() {
        return patterns - 1;
    }

    /** Fills {@code colours} with the pattern that a guess gets from each of some answers. */
    void colour(int guess, int[] answers, int[] colours) {
        for (int first = guess * stride; first < (guess + 1) * stride; first += FEATURES_PER_PASS) {
            char[] a = rowsByGuess[first];
            char[] b = rowsByGuess[first + 1];
            char[] c = rowsByGuess[first + 2];
            char[] d = rowsByGuess[first + 3];
            char[] e = rowsByGuess[first + 4];
            int earlier = first == guess * stride ? 0 : -1;
            for (int i = 0; i < answers.length; i++) {
                int answer = answers[i];
                colours[i] = (colours[i] & earlier) + a[answer] + b[answer] + c[answer] + d[answer] + e[answer];
            }
        }
    }

    /** Makes each feature's row the first time that a guess has it. */
    private static final class Features {
        private final int[][] placesByLetter;
        private final char[][][] rows;
        private final int[] weights;
        private final int[] inGuess = new int[26];

        Features(List<String> answers, int length, int[] weights) {
            this.weights = weights;
            rows = new char[26][1 << length][];
            placesByLetter = new int[26][answers.size()];
            for (int answer = 0; answer < answers.size(); answer++) {
                String word = answers.get(answer);
                for (int place = 0; place < length; place++) {
                    placesByLetter[word.charAt(place) - 'a'][answer] |= 1 << place;
                }
            }
        }

        void list(String guess, char[][] into, int from) {
            for (int place = 0; place < guess.length(); place++) {
                inGuess[guess.charAt(place) - 'a'] |= 1 << place;
            }
            for (int place = 0; place < guess.length(); place++) {
                int letter = guess.charAt(place) - 'a';
                if (inGuess[letter] != 0) {
                    into[from + place] = row(letter, inGuess[letter]);
                    inGuess[letter] = 0;
                }
            }
        }

        private char[] row(int letter, int places) {
            if (rows[letter][places] == null) {
                int[] inAnswer = placesByLetter[letter];
                char[] row = new char[inAnswer.length];
                for (int answer = 0; answer < row.length; answer++) {
                    if (inAnswer[answer] != 0) {
                        row[answer] = (char) (2 * weights[places & inAnswer[answer]]
                                + weights[Clue.yellowPlaces(places, inAnswer[answer])]);
                    }
                }
                rows[letter][places] = row;
            }
            return rows[letter][places];
        }
    }
}
