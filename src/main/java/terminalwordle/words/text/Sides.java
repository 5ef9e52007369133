package terminalwordle.words.text;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/**
 * What a card asks, and its clue. An entry that is played as it is written is never wrong, but a fragment of one is. So
 * a list is cut to its first part only where each part is plainly an entry by itself.
 */
@SuppressWarnings("NotAMessage")
public record Sides(String asked, String clue) {
    private static final String SPACED_DASH = " - ";
    static final String BETWEEN_MEANINGS = ",;/|，；、";

    /** With one of these, a comma stands within a phrase, as in {@code ja, gern} or {@code the more, the merrier}. */
    private static final Set<String> OPENERS = Notation.setOf("the yes no well oh ah please thanks sorry hello"
            + " ja nein na ach danke bitte hallo oui non bon eh merci salut sí si bueno pues bien gracias hola sì");

    private static final Set<String> PLURAL_ARTICLES = Notation.setOf("die les los las");

    /** Reads an entry, which must be a {@link OneLine}, by itself. */
    public static String askedOf(String entry) {
        return of(entry, "").asked;
    }

    public static Sides of(String entry, String clue) {
        String text = Notation.withoutPictures(entry);
        text = Notation.withSpacesForUnderscores(text);
        text = Slashes.withSlashBeforeAForm(text);
        text = Notes.outOfACard(text);
        text = Notation.withDotsForGaps(text);
        text = Forms.withoutInclusiveEndings(text);
        if (text.contains(SPACED_DASH) && !clue.contains(SPACED_DASH) && areChoices(text)) {
            text = text.replace(SPACED_DASH, " / ");
        }
        if (!Notes.hasAnyOf(text, ",/|*")) {
            return new Sides(Notation.without(text), clue);
        }
        Sides cut = new Sides(Slashes.withWordsJoined(text), clue).cutAt(',').cutAt('/');
        String asked = Notation.without(cut.asked);
        // A slash in the clue may give each choice a meaning of its own.
        if (!cut.clue.contains("/")) {
            asked = Alternatives.withTheFirstChoice(asked);
        }
        return new Sides(asked, cut.clue);
    }

    public static boolean mayBeAList(String entry) {
        return Notes.hasAnyOf(entry, ",;/|*\\-");
    }

    /** Between nouns, or a verb's three forms, a dash serves as a slash. Two bare words may be one, as "well - known" is. */
    private static boolean areChoices(String text) {
        List<String> parts = List.of(text.split(SPACED_DASH));
        boolean apart = parts.size() > 2 || parts.stream().allMatch(Forms::hasAnArticle);
        return apart && parts.stream().allMatch(part -> countWords(part) == 1);
    }

    /** Gives the part of a clue that goes with an entry's first sense, where both have the same semicolons. */
    public static String clueOfTheFirstSense(String entry, String clue) {
        if (entry.indexOf(';') < 0 || Notes.outOfACard(entry).contains(";")) {
            return clue;
        }
        List<String> meanings = Brackets.split(clue, ";");
        if (meanings.size() < 2 || meanings.size() != Brackets.split(entry, ";").size()) {
            return clue;
        }
        // A clue's first line may be a mere label, such as "noun".
        String first = Notes.without(meanings.get(0));
        return first.isEmpty() || Notation.namesAKindOfWord(first) ? clue : meanings.get(0);
    }

    private Sides cutAt(char sign) {
        List<String> parts = Text.split(asked, sign).stream()
                .map(part -> Notation.without(part.strip()))
                .toList();
        if (sign == '/' && Inflections.areAWordAndItsAbbreviation(parts)) {
            return new Sides(parts.get(0), clue);
        }
        if (!areAList(parts) || (sign == '/' && Slashes.isOneTerm(asked))) {
            return this;
        }
        String first = parts.get(0);
        List<String> others = parts.subList(1, parts.size());
        if (Inflections.areOfOneWord(parts) || areInfinitivesForOneMeaning(parts)) {
            return new Sides(first, clue);
        }
        if (sign == '/' && others.stream().allMatch(other -> isAnotherFormOrWord(first, other))) {
            return new Sides(first, clue);
        }
        boolean forms = others.stream().allMatch(other -> Forms.shareTheirStems(first, other));
        if (!forms && !others.stream().allMatch(other -> areAlike(first, other, sign))) {
            return this;
        }
        return cutByTheClue(parts, sign, forms);
    }

    /** Each of {@code to scold, to tell off} is whole, however long. A clue with as many parts may translate them one by one. */
    private boolean areInfinitivesForOneMeaning(List<String> parts) {
        return parts.stream().allMatch(part -> part.startsWith("to "))
                && !clue.isEmpty()
                && Brackets.split(clue, BETWEEN_MEANINGS).size() != parts.size();
    }

    /** Only a slash in the clue would give each of two words, or of two phrases, a meaning of its own. */
    private boolean isAnotherFormOrWord(String first, String other) {
        if (Forms.isEndingOf(first, other)) {
            return true;
        }
        boolean singleWords = countWords(first) == 1 && countWords(other) == 1;
        // In "einen Plan / eine Idee verwerfen" a lone noun needs the end of the second phrase.
        boolean twoPhrases = asked.contains(" / ") && countWords(first) > 1 && other.contains(" ");
        return (singleWords || twoPhrases) && standsAlone(first, other) && !clue.contains("/");
    }

    /** An article, or a prefix that is set apart from its verb, is no entry. */
    private static boolean standsAlone(String word, String next) {
        boolean prefix = Slashes.endsLikeAGermanVerb(next) && !Slashes.endsLikeAGermanVerb(word) && !next.contains(" ");
        return word.length() > 2 && !Forms.isArticle(word) && !prefix && !lacksTheEndOf(word, next);
    }

    /** The first of "Vor/Nachname" is no word without the end of the second. */
    private static boolean lacksTheEndOf(String word, String other) {
        return Forms.hasACapital(other) && other.length() > 2 * word.length();
    }

    /** The parts are forms of one word, or else alike. The clue tells whether each is an entry by itself. */
    private Sides cutByTheClue(List<String> parts, char sign, boolean forms) {
        String first = parts.get(0);
        // A sentence with a gap says nothing of the entry's parts, and its gap was measured without it.
        List<String> meanings = clue.contains(Cloze.SHORTEST_GAP) ? List.of() : Brackets.split(clue, BETWEEN_MEANINGS);
        if (meanings.size() == parts.size()) {
            return cutWithTheClue(parts, meanings, forms);
        }
        if (meanings.isEmpty()) {
            boolean certain = forms || sign == '/' || Forms.hasAnArticle(first);
            return certain ? new Sides(first, clue) : this;
        }
        // A long row of meanings may translate the parts one by one, with one missing.
        boolean synonyms = meanings.size() <= 2 && meansOnePart(meanings.get(0), parts);
        return forms || synonyms ? new Sides(first, clue) : this;
    }

    /** The clue has as many parts as the entry, so it may translate them one by one. */
    private Sides cutWithTheClue(List<String> parts, List<String> meanings, boolean forms) {
        String first = parts.get(0);
        int length = countWords(meanings.get(0));
        // In "green/black tea" the first meaning would be nothing without the end of the second.
        boolean parallel = length > 0
                && length <= countWords(first) + 1
                && meanings.stream().allMatch(meaning -> countWords(meaning) <= length);
        // A plural has no meaning of its own for the clue to lose, and semicolons part the senses of one word.
        boolean plural = PLURAL_ARTICLES.contains(Text.before(parts.get(1), ' '));
        if (forms && (plural || clue.contains(";"))) {
            return new Sides(first, clue);
        }
        // Two bare words round a comma may be one phrase, as "gut, danke" is.
        boolean certain = forms
                || parts.size() > 2
                || !asked.contains(",")
                || parts.stream().allMatch(Forms::hasAnArticle);
        return parallel && certain ? new Sides(first, meanings.get(0)) : this;
    }

    /** A clue with a word for each word of the entry translates all of it. */
    private static boolean meansOnePart(String meaning, List<String> parts) {
        int length = countWords(meaning);
        return length <= countWords(parts.get(0)) + 1
                && length < parts.stream().mapToInt(Sides::countWords).sum();
    }

    /** Either every part ends in a letter, or each is closed as a sentence of its own. */
    private static boolean areAList(List<String> parts) {
        if (parts.size() < 2 || parts.stream().anyMatch(Notation::isObject)) {
            return false;
        }
        return parts.stream().allMatch(Notes::isClosed)
                || parts.stream()
                        .allMatch(part -> Notes.isLetterAt(part, 0) && Notes.isLetterAt(part, part.length() - 1));
    }

    /** Tells whether two parts have the same shape, so that the second holds no word that the first needs. */
    private static boolean areAlike(String first, String other, char sign) {
        if (Notes.isClosed(first)) {
            return Forms.hasACapital(other.replace("¿", "").replace("¡", ""));
        }
        if (sign == ',' && (startsWithAnOpener(first) || startsWithAnOpener(other))) {
            return false;
        }
        List<String> words = Forms.wordsOf(first);
        List<String> others = Forms.wordsOf(other);
        boolean articles = Forms.hasAnArticle(first) && Forms.hasAnArticle(other);
        if (others.size() > 1) {
            boolean shareAWord =
                    words.get(0).equals(others.get(0)) || Lists.last(words).equals(Lists.last(others));
            return (articles || sign == '/') && shareAWord && words.size() == others.size();
        }
        return articles || replacesTheLastWord(first, other, sign);
    }

    /** After a comma, a single word is another choice only for a single word. */
    private static boolean replacesTheLastWord(String first, String other, char sign) {
        String last = Lists.last(Forms.wordsOf(first));
        boolean sameKind = Forms.hasACapital(last) == Forms.hasACapital(other)
                && Slashes.endsLikeAGermanVerb(last) == Slashes.endsLikeAGermanVerb(other);
        boolean compound = sign == '/' && lacksTheEndOf(last, other);
        return sameKind && !compound && !Forms.hasAnArticle(other) && (sign == '/' || first.equals(last));
    }

    /** Tells whether a text starts with a word such as "yes", after which a comma parts nothing. */
    public static boolean startsWithAnOpener(String part) {
        return OPENERS.contains(Text.before(part, ' ').toLowerCase(Locale.ROOT));
    }

    static int countWords(String text) {
        List<String> words = Forms.wordsOf(Notation.without(Notes.without(text)));
        return (int) words.stream()
                .filter(word -> word.chars().anyMatch(Character::isLetterOrDigit))
                .count();
    }
}
