package terminalwordle.games.wordle.solver;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.words.alphabet.Alphabet;

/**
 * The colours of any guess against any answer, without a table of all pairs.
 *
 * <p>A <i>pattern</i> of colours is a number in base 3, with a digit for each place: 0 for gray, 1 for yellow and 2 for
 * green. The first place is the lowest digit, so green, gray, yellow is 2 + 0 × 3 + 1 × 9 = 11.
 *
 * <p>The colours that one letter gets do not depend on the guess's other letters. So a guess is taken apart into
 * <i>features</i>, each of which is a letter and the places that it has: "geese" has G in the first place, S in the
 * fourth, and E in the other three. A feature's <i>row</i> holds what it adds to the pattern for every answer, and a
 * guess's pattern is the sum of its rows. A few hundred features cover a whole dictionary, so the rows are small enough
 * to stay in the processor's cache.
 */
public final class Colourings {
    /** A pattern is kept in a char, which has room for this many digits in base 3. */
    static final int LONGEST_WORD = 10;

    /** One pass over the answers adds up this many rows, so a word of the usual length needs only one. */
    static final int FEATURES_PER_PASS = 5;

    /** Patterns are numbers in this base, since a place has one of three colours. */
    public static final int BASE = 3;

    private static final int GREEN_DIGIT = 2;

    private final int stride;

    /** The features of all the guesses, one guess after the other, with {@link #stride} entries for each. */
    private final int[] featuresByGuess;

    private final char[][] rows;
    private final int patterns;

    Colourings(List<String> guesses, List<String> answers, int length, Alphabet alphabet) {
        // For each set of places, written as bits, this holds the pattern that has the digit 1 in just those places.
        int[] weights = new int[1 << length];
        int weight = 1;
        for (int place = 0; place < length; place++) {
            for (int lower = 0; lower < 1 << place; lower++) {
                weights[1 << place | lower] = weight + weights[lower];
            }
            weight *= BASE;
        }
        patterns = weight;
        stride = length <= FEATURES_PER_PASS ? FEATURES_PER_PASS : 2 * FEATURES_PER_PASS;
        featuresByGuess = new int[guesses.size() * stride];
        FeatureTable features = new FeatureTable(answers, length, weights, alphabet);
        for (int guess = 0; guess < guesses.size(); guess++) {
            features.list(guesses.get(guess), featuresByGuess, guess * stride);
        }
        rows = features.rows.toArray(char[][]::new);
    }

    int features() {
        return rows.length;
    }

    /**
     * How many features are stored for each guess. Feature 0, which adds nothing, fills the places of repeated letters
     * and those past the end of the word.
     */
    int stride() {
        return stride;
    }

    int feature(int guess, int place) {
        return featuresByGuess[guess * stride + place];
    }

    char[] row(int feature) {
        return rows[feature];
    }

    /** How many different patterns there are. */
    public int patterns() {
        return patterns;
    }

    /** The pattern that is all green. */
    public int solved() {
        return patterns - 1;
    }

    /** Fills {@code colours} with the pattern that a guess gets from each of some answers. */
    public void colour(int guess, int[] answers, int[] colours) {
        for (int first = guess * stride; first < (guess + 1) * stride; first += FEATURES_PER_PASS) {
            char[] a = rows[featuresByGuess[first]];
            char[] b = rows[featuresByGuess[first + 1]];
            char[] c = rows[featuresByGuess[first + 2]];
            char[] d = rows[featuresByGuess[first + 3]];
            char[] e = rows[featuresByGuess[first + 4]];
            // The first pass replaces what the array held, and a second adds to it. A mask does both without a branch.
            int keep = first == guess * stride ? 0 : ~0;
            for (int i = 0; i < answers.length; i++) {
                int answer = answers[i];
                colours[i] = (colours[i] & keep) + a[answer] + b[answer] + c[answer] + d[answer] + e[answer];
            }
        }
    }

    /** Numbers the features, and makes each one's row the first time that a guess has it. */
    private static final class FeatureTable {
        private final Alphabet alphabet;
        private final int[] weights;
        private final List<char[]> rows = new ArrayList<>();

        /** For each letter and each answer, the places where the answer has that letter, as bits. */
        private final int[][] placesByLetter;

        /** For each letter and each set of places, the number of that feature, or 0 if it has not been met. */
        private final int[][] numbers;

        /** For each letter, its places in the guess that is being listed. It is all zeros between guesses. */
        private final int[] inGuess;

        FeatureTable(List<String> answers, int length, int[] weights, Alphabet alphabet) {
            this.alphabet = alphabet;
            this.weights = weights;
            inGuess = new int[alphabet.size()];
            char[] addsNothing = new char[answers.size()];
            rows.add(addsNothing);
            numbers = new int[alphabet.size()][1 << length];
            placesByLetter = new int[alphabet.size()][answers.size()];
            for (int answer = 0; answer < answers.size(); answer++) {
                String word = answers.get(answer);
                for (int place = 0; place < length; place++) {
                    int letter = alphabet.indexOf(word.charAt(place));
                    placesByLetter[letter][answer] |= 1 << place;
                }
            }
        }

        /** Writes the numbers of a guess's features into an array, each at the first place of its letter. */
        void list(String guess, int[] into, int from) {
            for (int place = 0; place < guess.length(); place++) {
                int letter = alphabet.indexOf(guess.charAt(place));
                inGuess[letter] |= 1 << place;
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
                        int greens = places & inAnswer[answer];
                        int yellows = Clue.yellowPlaces(places, inAnswer[answer]);
                        row[answer] = (char) (GREEN_DIGIT * weights[greens] + weights[yellows]);
                    }
                }
                numbers[letter][places] = rows.size();
                rows.add(row);
            }
            return numbers[letter][places];
        }
    }
}
