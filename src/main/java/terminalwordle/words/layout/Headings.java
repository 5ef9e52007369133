package terminalwordle.words.layout;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import terminalwordle.base.Text;

/** The words that people put above a list or a column, in a few languages and without their accents. */
final class Headings {
    /** Alone on the first line, each of these is a title. */
    private static final Set<String> OF_WORDS = names(
            "word words wordlist term terms vocabulary vocab spelling spellings answer answers headword lemma"
                    + " palabra palabras vocabulario mot mots vocabulaire wort worter vokabel vokabeln parola parole palavra woord sana sanat слово слова");

    private static final Set<String> OF_EXPLANATIONS =
            names("meaning meanings definition definitions explanation clue clues hint hints back translation"
                    + " description question significado definicion traduccion pista sens signification traduction indice bedeutung erklarung ubersetzung hinweis"
                    + " merkitys значение перевод определение");

    private static final Set<String> OTHERS = names(
            "front id no nr number level week unit lesson list count frequency rank tag tags note notes example"
                    + " sentence part of speech pos type category topic length my the for this year grade english spanish french german espanol francais deutsch");

    private Headings() {}

    private static Set<String> names(String spaced) {
        return Set.copyOf(Text.split(spaced, ' '));
    }

    /** The runs of letters in some text. */
    static List<String> wordsOf(String text) {
        char[] folded = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toCharArray();
        for (int i = 0; i < folded.length; i++) {
            folded[i] = Character.isLetter(folded[i]) ? folded[i] : ' ';
        }
        return Text.split(new String(folded), ' ');
    }

    static boolean isUsual(String cell) {
        List<String> words = wordsOf(cell);
        return !words.isEmpty()
                && words.stream()
                        .allMatch(word ->
                                OF_WORDS.contains(word) || OF_EXPLANATIONS.contains(word) || OTHERS.contains(word));
    }

    static boolean namesWords(String cell) {
        return isUsual(cell)
                && !namesExplanations(cell)
                && wordsOf(cell).stream().anyMatch(OF_WORDS::contains);
    }

    static boolean namesExplanations(String cell) {
        return isUsual(cell) && wordsOf(cell).stream().anyMatch(OF_EXPLANATIONS::contains);
    }

    /** Such as {@code Words}, {@code Spelling list} or {@code Week 3}, but not a lone {@code level}. */
    static boolean isTitle(String line) {
        return isUsual(line)
                && !line.contains(",")
                && (namesWords(line)
                        || (line.contains(" ")
                                && !line.contains("\t")
                                && wordsOf(line).size() < Text.split(line, ' ').size())
                        || line.endsWith(" list"));
    }
}
