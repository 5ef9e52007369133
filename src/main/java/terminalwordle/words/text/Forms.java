package terminalwordle.words.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/** Knows the articles, endings and stems by which a list gives further forms of one word. */
@SuppressWarnings("NotAMessage")
public final class Forms {
    /** A noun or a verb is listed after one of these. */
    private static final Set<String> ARTICLES = Notation.setOf("to a an the der die das ein eine einen sich"
            + " el la los las un una unos unas le les l' l’ une des se il lo gli o os as het");

    private static final Set<String> ENDINGS =
            Notation.setOf("a o as os e s es x n r ra na sa ne ve se le te euse ère ive rice riz trice ienne");

    /** These follow a German noun, which has a capital. After another word, some are words themselves. */
    private static final Set<String> ENDINGS_OF_A_NOUN = Notation.setOf("in innen en er nen ä ö ü");

    /** French adds a feminine ending after a dot, and before any plural, as in {@code invité.e.s}. */
    private static final Pattern INCLUSIVE_ENDING =
            Pattern.compile("(?<=\\p{L}{3})[.·](?:e|ne|le|te|rice|euse)(?:[.·](s))?(?![\\p{L}-])");

    private static final Map<String, String> SHORT_ARTICLES = Map.of("r", "der", "e", "die", "s", "das");

    /** Before its hyphen, a plural's ending may have a quote that stands for an umlaut. */
    private static final List<String> STARTS_OF_AN_UMLAUT = List.of("''", "\"-", "\"e", "'-", "’-", "“-", "”-");

    private static final int LONGEST_ENDING = 7;
    private static final int SHORTEST_STEM = 3;
    private static final int MOST_CHANGED_LETTERS = 2;

    private Forms() {}

    static boolean isArticle(String word) {
        return ARTICLES.contains(word.toLowerCase(Locale.ROOT));
    }

    static boolean hasAnArticle(String text) {
        return !withoutArticle(text).equals(text);
    }

    public static String withoutArticle(String text) {
        int end = Text.before(text.replace('\'', ' ').replace('’', ' '), ' ').length() + 1;
        if (end < text.length() && isArticle(text.substring(0, end).strip())) {
            return text.substring(end).strip();
        }
        return text;
    }

    /** Lists the words of a text that follow its article. */
    static List<String> wordsOf(String text) {
        return Text.split(withoutArticle(text), ' ');
    }

    /** Tells whether a word is an ending by its sign, as in {@code der Tisch -e} or {@code der Ball ¨-e}. */
    static boolean isMarkedEnding(String word) {
        boolean sign = !word.isEmpty() && "-–—¨=~".indexOf(word.charAt(0)) >= 0;
        boolean umlaut =
                !Notes.isLetterAt(word, 0) && STARTS_OF_AN_UMLAUT.stream().anyMatch(word::startsWith);
        return (sign || umlaut) && word.length() <= LONGEST_ENDING;
    }

    static String withoutInclusiveEndings(String text) {
        if (!Notes.hasAnyOf(text, ".·")) {
            return text;
        }
        return INCLUSIVE_ENDING.matcher(text).replaceAll("$1");
    }

    /** German lists write only the last letter of a noun's article, as in {@code r Hund}. */
    static List<String> withTheArticleInFull(List<String> words) {
        String article = SHORT_ARTICLES.get(words.get(0));
        List<String> rest = words.subList(1, words.size());
        if (article == null || rest.isEmpty() || !rest.stream().allMatch(Forms::hasACapital)) {
            return words;
        }
        return Lists.joined(List.of(article), rest);
    }

    /** Tells whether a word is another with an apostrophe for its last letter, as in {@code de/d'}. */
    static boolean isElisionOf(String word, String other) {
        return word.endsWith("e") && other.replace('’', '\'').equals(word.substring(0, word.length() - 1) + "'");
    }

    static boolean isEnding(String ending) {
        return ENDINGS.contains(ending) || isMarkedEnding(ending);
    }

    /** An ending may also repeat the word's last letters, as in {@code casado/da} and {@code mujer/jeres}. */
    static boolean isEndingOf(String word, String ending) {
        if (word.length() < SHORTEST_STEM || isArticle(word)) {
            return false;
        }
        boolean lastSyllable = word.endsWith("o") && ending.equals(word.charAt(word.length() - 2) + "a");
        boolean ofANoun = hasACapital(word) && ENDINGS_OF_A_NOUN.contains(ending);
        return lastSyllable || isEnding(ending) || ofANoun || repeatsTheEndOf(bare(word), bare(ending));
    }

    private static boolean repeatsTheEndOf(String word, String ending) {
        String stem = word.replaceFirst("o$", "").replaceFirst("z$", "c");
        String repeated = ending.replaceFirst("(?:a|as|es)$", "");
        boolean withinTheWord = repeated.length() > 1 && repeated.length() < stem.length();
        return withinTheWord && !repeated.equals(ending) && stem.endsWith(repeated);
    }

    /** Tells whether two texts differ only in their articles and endings, as {@code das Haus} and {@code die Häuser} do. */
    static boolean shareTheirStems(String first, String second) {
        List<String> words = wordsOf(first);
        List<String> others = wordsOf(second);
        if (words.size() != others.size()) {
            return false;
        }
        for (int index = 0; index < words.size(); index++) {
            if (!shareAStem(bare(words.get(index)), bare(others.get(index)))) {
                return false;
            }
        }
        return true;
    }

    private static boolean shareAStem(String word, String other) {
        int stem = Math.max(SHORTEST_STEM, word.length() - MOST_CHANGED_LETTERS);
        int shared = Arrays.mismatch(word.toCharArray(), other.toCharArray());
        if (shared < stem) {
            return word.equals(other);
        }
        String ending = other.substring(shared);
        boolean vowelFirst = ending.isEmpty() || "aeiou".indexOf(ending.charAt(0)) >= 0;
        return ENDINGS.contains(ending) || (vowelFirst && ending.length() < LONGEST_ENDING);
    }

    static String bare(String word) {
        StringBuilder letters = new StringBuilder();
        for (char c : Normalizer.normalize(word, Normalizer.Form.NFD).toCharArray()) {
            if (Character.getType(c) != Character.NON_SPACING_MARK) {
                letters.append(c);
            }
        }
        return letters.toString();
    }

    static boolean hasACapital(String text) {
        return !text.isEmpty() && Character.isUpperCase(text.charAt(0));
    }
}
