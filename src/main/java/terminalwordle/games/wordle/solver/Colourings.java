package terminalwordle.games.wordle.solver;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.words.Alphabet;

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

    static final int FEATURES_PER_PASS = 5;

    private final int stride;
    private final int[] featuresByGuess;
    private final char[][] rows;
    private final int patterns;

    Colourings(List<String> guesses, List<String> answers, int length, Alphabet alphabet) {
        int[] weights = new int[1 << length];
        int weight = 1;
        for (int place = 0; place < length; place++, weight *= 3) {
            for (int lower = 0; lower < 1 << place; lower++) {
                weights[1 << place | lower] = weight + weights[lower];
            }
        }
        patterns = weight;
        stride = length <= FEATURES_PER_PASS ? FEATURES_PER_PASS : 2 * FEATURES_PER_PASS;
        featuresByGuess = new int[guesses.size() * stride];
        Features features = new Features(answers, length, weights, alphabet);
        for (int guess = 0; guess < guesses.size(); guess++) {
            features.list(guesses.get(guess), featuresByGuess, guess * stride);
        }
        rows = features.rows.toArray(char[][]::new);
    }

    int features() {
        return rows.length;
    }

    /** The features that each guess has. Feature 0, which adds nothing, fills the places of repeats and those past the end. */
    int stride() {
        return stride;
    }

    int feature(int guess, int place) {
        return featuresByGuess[guess * stride + place];
    }

    char[] row(int feature) {
        return rows[feature];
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
            char[] a = rows[featuresByGuess[first]];
            char[] b = rows[featuresByGuess[first + 1]];
            char[] c = rows[featuresByGuess[first + 2]];
            char[] d = rows[featuresByGuess[first + 3]];
            char[] e = rows[featuresByGuess[first + 4]];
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
        private final List<char[]> rows = new ArrayList<>();
        private final int[][] numbers;
        private final int[] weights;
        private final int[] inGuess;
        private final Alphabet alphabet;

        Features(List<String> answers, int length, int[] weights, Alphabet alphabet) {
            this.alphabet = alphabet;
            inGuess = new int[alphabet.size()];
            this.weights = weights;
            rows.add(new char[answers.size()]);
            numbers = new int[alphabet.size()][1 << length];
            placesByLetter = new int[alphabet.size()][answers.size()];
            for (int answer = 0; answer < answers.size(); answer++) {
                String word = answers.get(answer);
                for (int place = 0; place < length; place++) {
                    placesByLetter[alphabet.indexOf(word.charAt(place))][answer] |= 1 << place;
                }
            }
        }

        void list(String guess, int[] into, int from) {
            for (int place = 0; place < guess.length(); place++) {
                inGuess[alphabet.indexOf(guess.charAt(place))] |= 1 << place;
            }
            for (int place = 0; place < guess.length(); place++) {
                int letter = alphabet.indexOf(guess.charAt(place));
                if (inGuess[letter] != 0) {
                    into[from + place] = feature(letter, inGuess[letter]);
                    inGuess[letter] = 0;
                }
            }
        }

        private int feature(int letter, int places) {
            if (numbers[letter][places] == 0) {
                int[] inAnswer = placesByLetter[letter];
                char[] row = new char[inAnswer.length];
                for (int answer = 0; answer < row.length; answer++) {
                    if (inAnswer[answer] != 0) {
                        row[answer] = (char) (2 * weights[places & inAnswer[answer]]
                                + weights[Clue.yellowPlaces(places, inAnswer[answer])]);
                    }
                }
                numbers[letter][places] = rows.size();
                rows.add(row);
            }
            return numbers[letter][places];
        }
    }
}
