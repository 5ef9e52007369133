package terminalwordle.words;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.words.grades.Familiarity;
import terminalwordle.words.grades.Likelihood;

/** The likelihood and the familiarity of the words of one length. A word that the dictionary lacks has the lowest. */
public final class Grades {
    /** What a word's weight is multiplied by, for each digit of its usage, from never heard to heard all the time. */
    private static final double[] USAGE_FACTORS = {0.4, 0.5, 0.6, 0.7, 0.78, 0.85, 0.9, 0.94, 0.97, 1};

    private static final Likelihood[] LIKELIHOODS = Likelihood.values();
    private static final Familiarity[] FAMILIARITIES = Familiarity.values();

    private final PackedWords words;

    // Each of these has a digit for every word, or is empty if the language has no such grades.
    private final String likelihoods;
    private final String familiarities;
    private final String usages;

    Grades(GradeFiles files, PackedWords words, int length) {
        this.words = words;
        likelihoods = files.line("likelihood.txt", length);
        familiarities = files.line("familiarity.txt", length);
        usages = files.line("usage.txt", length);
    }

    public Likelihood likelihood(String word) {
        return likelihoodAt(words.find(word));
    }

    /** Tells whether a person would expect a word as an answer. */
    public boolean likely(String word) {
        return likelihood(word).likely();
    }

    private Likelihood likelihoodAt(int index) {
        if (index < 0 || likelihoods.isEmpty()) {
            return Likelihood.OBSCURE;
        }
        return LIKELIHOODS[digitAt(likelihoods, index)];
    }

    public double weight(String word) {
        return of(word).weight();
    }

    private int usageAt(int index) {
        if (index < 0 || usages.isEmpty()) {
            return 0;
        }
        return digitAt(usages, index);
    }

    /**
     * All the grades of one word.
     *
     * @param usage from 0, for a word that was never heard, to 9, for one that is heard all the time
     */
    public record Grade(Likelihood likelihood, Familiarity familiarity, int usage) {
        /** Returns how likely the word is to be an answer, from 0 to 1: its class's weight, lowered if it is little used. */
        public double weight() {
            return likelihood.weight() * USAGE_FACTORS[usage];
        }
    }

    /** Gives all the grades of a word for the price of finding it once. */
    public Grade of(String word) {
        int index = words.find(word);
        return new Grade(likelihoodAt(index), familiarityAt(index), usageAt(index));
    }

    public Familiarity familiarity(String word) {
        return familiarityAt(words.find(word));
    }

    private Familiarity familiarityAt(int index) {
        if (index < 0 || familiarities.isEmpty()) {
            return Familiarity.RARE;
        }
        return FAMILIARITIES[digitAt(familiarities, index)];
    }

    /** Lists the well-known words in alphabetical order. */
    public List<String> wellKnown() {
        List<String> known = new ArrayList<>();

        for (int index = 0; index < familiarities.length(); index++) {
            Familiarity familiarity = FAMILIARITIES[digitAt(familiarities, index)];
            if (familiarity.wellKnown()) {
                known.add(words.get(index));
            }
        }
        return known;
    }

    private static int digitAt(String digits, int index) {
        return digits.charAt(index) - '0';
    }
}
