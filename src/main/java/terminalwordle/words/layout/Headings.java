package terminalwordle.words.layout;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import terminalwordle.base.Text;

/** The words that people put above a list or a column, in a few languages and without their accents. */
final class Headings {
    /** Each of these names a column of words. Alone on the first line, it is a title. */
    @SuppressWarnings("NotAMessage")
    private static final Set<String> OF_WORDS = names(
            "word words wordlist term terms vocabulary vocab spelling spellings answer answers headword lemma"
                    + " palabra palabras vocabulario mot mots vocabulaire wort worter vokabel vokabeln parola parole palavra woord sana sanat слово слова");

    @SuppressWarnings("NotAMessage")
    private static final Set<String> OF_EXPLANATIONS =
            names("meaning meanings definition definitions explanation clue clues hint hints back translation"
                    + " description question significado definicion traduccion pista sens signification traduction indice bedeutung erklarung ubersetzung hinweis"
                    + " merkitys значение перевод определение");

    @SuppressWarnings("NotAMessage")
    private static final Set<String> OTHERS = names(
            "front id no nr number level week unit lesson list count frequency rank tag tags note notes example"
                    + " sentence part of speech pos type category topic length my the for this year grade english spanish french german espanol francais deutsch");

    /** A column under one of these holds no part of a card. */
    @SuppressWarnings("NotAMessage")
    private static final Set<String> OF_BOOKKEEPING =
            names("id guid no nr number level week unit lesson count frequency rank tag tags category topic deck");

    private Headings() {}

    static boolean namesBookkeeping(String cell) {
        List<String> words = wordsOf(cell);
        return !words.isEmpty() && OF_BOOKKEEPING.containsAll(words);
    }

    private static Set<String> names(String spaced) {
        return Set.copyOf(Text.split(spaced, ' '));
    }

    /** Finds the runs of letters in some text, and gives them in lower case and without accents. */
    static List<String> wordsOf(String text) {
        String accentsApart = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
        char[] characters = accentsApart.replaceAll("\\p{M}", "").toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (!Character.isLetter(characters[i])) {
                characters[i] = ' ';
            }
        }
        return Text.split(new String(characters), ' ');
    }

    /** Tells whether a cell has words, and only such as are usual in headings. */
    static boolean isUsual(String cell) {
        List<String> words = wordsOf(cell);
        return !words.isEmpty() && words.stream().allMatch(Headings::isHeadingWord);
    }

    private static boolean isHeadingWord(String word) {
        return OF_WORDS.contains(word) || OF_EXPLANATIONS.contains(word) || OTHERS.contains(word);
    }

    /** A heading that names both, such as {@code Word meaning}, stands above the explanations. */
    static boolean namesWords(String cell) {
        return isUsual(cell) && mentions(cell, OF_WORDS) && !mentions(cell, OF_EXPLANATIONS);
    }

    static boolean namesExplanations(String cell) {
        return isUsual(cell) && mentions(cell, OF_EXPLANATIONS);
    }

    private static boolean mentions(String cell, Set<String> names) {
        return wordsOf(cell).stream().anyMatch(names::contains);
    }

    /** A title is a line such as {@code Words}, {@code Spelling list} or {@code Week 3}, but not a lone {@code level}. */
    @SuppressWarnings("NotAMessage")
    static boolean isTitle(String line) {
        if (!isUsual(line) || line.contains(",")) {
            return false;
        }
        return namesWords(line) || isNumbered(line) || line.endsWith(" list");
    }

    /** Tells whether some part of a line, between spaces, is not a word, as in {@code Week 3}. */
    private static boolean isNumbered(String line) {
        if (!line.contains(" ") || line.contains("\t")) {
            return false;
        }
        return wordsOf(line).size() < Text.split(line, ' ').size();
    }
}
