package terminalwordle.words.text;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/** Knows a list that only gives one word's irregular forms, whose stems differ too much for {@link Forms}. */
@SuppressWarnings("NotAMessage")
final class Inflections {
    private static final int PARTS_OF_A_VERB = 3;

    /** A noun keeps this much of its start in its plural. */
    private static final int LETTERS_THAT_STAY = 2;

    private Inflections() {}

    static boolean areOfOneWord(List<String> parts) {
        return areANounAndItsPlural(parts) || areAVerbsTenses(parts);
    }

    /** Finds a pair such as {@code circa/ca.}, of which only the second has a full stop. */
    static boolean areAWordAndItsAbbreviation(List<String> parts) {
        if (parts.size() != 2 || parts.get(0).contains(".") || !parts.get(1).matches("(?:\\p{L}{1,3}\\. ?){1,3}")) {
            return false;
        }
        return parts.get(0).length() > parts.get(1).length() && parts.get(0).regionMatches(true, 0, parts.get(1), 0, 1);
    }

    /** A German list leaves the article off a plural, as in {@code der Saal, Säle}. */
    private static boolean areANounAndItsPlural(List<String> parts) {
        String noun = Forms.withoutArticle(parts.get(0));
        String plural = parts.get(1);
        if (parts.size() != 2 || !Forms.hasAnArticle(parts.get(0)) || !Forms.hasACapital(noun)) {
            return false;
        }
        boolean singleWords = !noun.contains(" ") && !plural.contains(" ");
        return singleWords && Forms.bare(noun).regionMatches(0, Forms.bare(plural), 0, LETTERS_THAT_STAY);
    }

    /** Finds an infinitive with its past and its participle, as in {@code to take, took, taken} or {@code essen, aß, gegessen}. */
    private static boolean areAVerbsTenses(List<String> parts) {
        String infinitive = parts.get(0).replaceFirst("^to ", "");
        boolean saysItIsAVerb = !infinitive.equals(parts.get(0)) || Slashes.endsLikeAGermanVerb(infinitive);
        if (parts.size() != PARTS_OF_A_VERB
                || !saysItIsAVerb
                || Text.split(parts.get(1), ' ').size() > 1) {
            return false;
        }
        String participle = Lists.last(parts);
        // Three German infinitives are synonyms, and no past ends as they do.
        if (participle.contains(" ") || Slashes.endsLikeAGermanVerb(parts.get(1))) {
            return false;
        }
        boolean allStartAlike =
                parts.get(1).charAt(0) == infinitive.charAt(0) && participle.charAt(0) == infinitive.charAt(0);
        boolean german = Slashes.endsLikeAGermanVerb(infinitive) && participle.contains("ge");
        return allStartAlike || german || participle.startsWith(infinitive);
    }
}
