package terminalwordle.words.grades;

/**
 * How likely a word is to be the answer of some other site's Wordle. The weights are relative. The order is that of the
 * digits in {@code likelihood.txt}.
 */
public enum Likelihood {
    OUR_ANSWER(1),
    EVERYDAY(0.55),
    KNOWN(0.12),
    UNUSUAL(0.02),
    /** A plural or a regular verb form of an everyday word. */
    INFLECTED(0.01),
    OBSCURE(0.002);

    private final double weight;

    Likelihood(double weight) {
        this.weight = weight;
    }

    public double weight() {
        return weight;
    }

    public boolean likely() {
        return compareTo(KNOWN) <= 0;
    }
}
