package terminalwordle.words.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import terminalwordle.base.Text;

/** Reads the choices that a slash offers within a phrase, as in {@code take/have a bath}. */
@SuppressWarnings("NotAMessage")
public final class Alternatives {
    /**
     * The words of each set stand in for each other, and need the rest of their phrase. Any other word may be an entry by
     * itself, as the first of {@code rest/take a break} is.
     */
    private static final List<Set<String>> INTERCHANGEABLE = List.of(
            Notation.setOf("take have make do give get"),
            Notation.setOf("sacar tomar hacer dar tener poner echar"),
            Notation.setOf("faire prendre avoir donner mettre"),
            Notation.setOf("machen nehmen haben geben"),
            Notation.setOf("is are"),
            Notation.setOf("es son está están"),
            Notation.setOf("est sont"),
            Notation.setOf("ist sind"),
            Notation.setOf("my your his her our their"),
            Notation.setOf("mi tu su"));

    private Alternatives() {}

    /** Takes the first of a phrase's choices, where any of them plainly leaves the same phrase. */
    static String withTheFirstChoice(String entry) {
        List<String> words = Text.split(entry, ' ');
        for (int index = 0; index + 1 < words.size(); index++) {
            List<String> choices = Text.split(words.get(index), '/');
            if (choices.size() > 1 && INTERCHANGEABLE.stream().anyMatch(set -> set.containsAll(choices))) {
                words.set(index, choices.get(0));
            }
        }
        return String.join(" ", words);
    }

    /** Lists an entry with its closing bracket taken in, as a pupil may type {@code mudar(se)} or {@code Garten (der)}. */
    public static List<String> withTheBracket(String entry) {
        // A noun of two genders has a bracket after its article and another after itself.
        if (entry.matches("\\p{L}+ ?\\(\\p{L}+\\) \\p{L}+\\(\\p{L}+\\)")) {
            String feminine = entry.substring(entry.indexOf('(') + 1).replace(")", "");
            return List.of(feminine.replace("o(", "").replace("(", ""));
        }
        int opening = entry.indexOf('(');
        if (opening < 1 || !entry.endsWith(")")) {
            return List.of();
        }
        String words = entry.substring(0, opening);
        // Any later bracket is a mere label, as in "mudar(se) (v)".
        String inside = entry.substring(opening + 1, entry.indexOf(')', opening));
        return List.of(words + inside, inside + " " + words);
    }

    /** Lists the synonym that an entry such as {@code der Wagen = das Auto} ends in, if it has one. */
    public static List<String> afterAnEqualsSign(String entry) {
        int sign = entry.indexOf(" = ");
        return sign < 0 ? List.of() : Notes.senses(entry.substring(sign + " = ".length()));
    }

    /** Lists what a pupil may take an entry's slashes to offer. Nobody types those readings that make no sense. */
    public static List<String> readingsOf(String entry) {
        // The feminine of "hueco/a" is "hueca", and that of "grand/e" is "grande".
        String feminine = entry.replaceAll("o?/-?([ae])(?!\\p{L})", "$1");
        if (!feminine.equals(entry)) {
            return List.of(feminine);
        }
        if (!entry.contains("/") || Slashes.isOneTerm(entry)) {
            return List.of();
        }
        List<String> readings = new ArrayList<>();
        for (String part : Text.split(entry, '/')) {
            // A single word that touches its slash needs the rest of the phrase.
            if (part.contains(" ")) {
                readings.add(part.strip());
            }
        }
        for (String word : Text.split(entry, ' ')) {
            if (word.contains("/")) {
                Text.split(word, '/').forEach(choice -> readings.add(entry.replace(word, choice)));
            }
        }
        return readings;
    }
}
