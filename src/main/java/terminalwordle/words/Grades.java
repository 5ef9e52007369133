package terminalwordle.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;

/** The likelihood and the familiarity of the words of one length. A word that the dictionary lacks has the lowest. */
public final class Grades {
    /** The lines for short words fit in the start of a file, and the rest need not be read for them. */
    private static final int SHORT_WORD = 7;

    private static final int SHORT_WORDS_BYTES = 90_000;

    private final PackedWords words;
    private final String likelihoods;
    private final String familiarities;

    Grades(Language language, PackedWords words, int length) {
        this.words = words;
        likelihoods = line(language.file("likelihood.txt"), length);
        familiarities = line(language.file("familiarity.txt"), length);
    }

    /** Line N has a digit for each word of N letters, in the dictionary's order. */
    private static String line(String file, int length) {
        String[] lines = new String(
                        Resources.bytesIfAny(file, length <= SHORT_WORD ? SHORT_WORDS_BYTES : Integer.MAX_VALUE),
                        ISO_8859_1)
                .split("\n", length + 1);
        return length <= lines.length ? lines[length - 1] : "";
    }

    public Likelihood likelihood(String word) {
        int index = words.find(word);
        return index < 0 || likelihoods.isEmpty()
                ? Likelihood.OBSCURE
                : Likelihood.values()[likelihoods.charAt(index) - '0'];
    }

    public Familiarity familiarity(String word) {
        int index = words.find(word);
        return index < 0 || familiarities.isEmpty()
                ? Familiarity.RARE
                : Familiarity.values()[familiarities.charAt(index) - '0'];
    }

    /** In alphabetical order. */
    public List<String> wellKnown() {
        List<String> known = new ArrayList<>();
        Familiarity[] grades = Familiarity.values();
        for (int index = 0; index < familiarities.length(); index++) {
            if (grades[familiarities.charAt(index) - '0'].wellKnown()) {
                known.add(words.get(index));
            }
        }
        return known;
    }
}
