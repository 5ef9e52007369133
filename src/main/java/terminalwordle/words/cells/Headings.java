package terminalwordle.words.cells;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import terminalwordle.base.Text;

/** Understands the words that people put above a list or a column. */
public final class Headings {
    /** These stand in headings such as {@code My spelling list}, and name nothing themselves. */
    @SuppressWarnings("NotAMessage")
    private static final Set<String> FILLERS = Set.of("list", "part", "of", "my", "the", "for", "this");

    /** A list may well start with one of these, so they are never its title. Puzzle numbers depend on that. */
    @SuppressWarnings("NotAMessage")
    private static final Set<String> NEVER_TITLES = Set.copyOf(Text.split(
            "front vorderseite recto anverso begriff termino terme antwort respuesta reponse risposta ответ", ' '));

    public static final int LONGEST_HEADING = 100;

    private Headings() {}

    /** Finds the runs of letters in some text, and gives them in lower case and without accents. */
    public static List<String> wordsOf(String text) {
        String start = Text.shortened(text, LONGEST_HEADING).toLowerCase(Locale.ROOT);
        StringBuilder letters = new StringBuilder();
        for (char c : Normalizer.normalize(start, Normalizer.Form.NFD).toCharArray()) {
            if (Character.isLetter(c)) {
                letters.append(c);
            } else if (Character.getType(c) != Character.NON_SPACING_MARK) {
                letters.append(' ');
            }
        }
        return Text.split(letters.toString(), ' ');
    }

    /** Tells whether a cell has words, and only such as are usual in headings. {@code la question} is a card's text. */
    static boolean isUsual(String cell) {
        List<String> words = wordsOf(cell);
        return !words.isEmpty()
                && words.stream().allMatch(Headings::isHeadingWord)
                && !LanguageMarks.startsWithForeignArticle(cell);
    }

    private static boolean isHeadingWord(String word) {
        return FILLERS.contains(word)
                || HeadingRole.named(word).isPresent()
                || LanguageNames.named(word).isPresent();
    }

    /** Of several roles in one heading, an example counts first, then a clue, and then the last, as in {@code word id}. */
    public static Optional<HeadingRole> roleOf(String cell) {
        if (!isUsual(cell)) {
            return Optional.empty();
        }
        List<HeadingRole> roles = wordsOf(cell).stream()
                .flatMap(word -> HeadingRole.named(word).stream())
                .toList();
        if (roles.contains(HeadingRole.EXAMPLE)) {
            return Optional.of(HeadingRole.EXAMPLE);
        }
        Optional<HeadingRole> clue = roles.stream()
                .filter(role -> role.part() == HeadingRole.Part.CLUE)
                .findFirst();
        return clue.or(() -> roles.stream().reduce((earlier, later) -> later));
    }

    public static boolean names(String cell, HeadingRole.Part part) {
        return roleOf(cell).filter(role -> role.part() == part).isPresent();
    }

    /** Tells whether a heading names a column of words so plainly that it needs no other beside it. */
    public static boolean namesWords(String cell) {
        return names(cell, HeadingRole.Part.ENTRY) && wordsOf(cell).stream().noneMatch(NEVER_TITLES::contains);
    }

    public static boolean namesExplanations(String cell) {
        return names(cell, HeadingRole.Part.CLUE);
    }

    /** A hint may be the meaning, or only a help beside it. "Clue" is what the manual calls the meaning's side. */
    @SuppressWarnings("NotAMessage")
    public static boolean namesAMereHint(String cell) {
        boolean clue = wordsOf(cell).stream().anyMatch(word -> word.startsWith("clue"));
        return !clue && roleOf(cell).equals(Optional.of(HeadingRole.HINT));
    }

    /** Tells whether a cell that is known to be a heading speaks of meanings, as {@code Basic meanings of word} does. */
    public static boolean mentionsMeanings(String heading) {
        List<HeadingRole> roles = wordsOf(heading).stream()
                .flatMap(word -> HeadingRole.named(word).stream())
                .toList();
        return !roles.contains(HeadingRole.EXAMPLE)
                && (roles.contains(HeadingRole.MEANING) || roles.contains(HeadingRole.TRANSLATION));
    }

    /**
     * Gives what a heading names, as a key that is the same for {@code Antwort} and {@code answer}, and differs between
     * {@code Week 1} and {@code Week 2}. There is none for a cell that is no heading.
     */
    public static Optional<String> thingNamedBy(String cell) {
        Optional<HeadingRole> role = roleOf(cell);
        Optional<String> language = LanguageNames.codeOf(cell);
        boolean bareCode = role.isEmpty() && cell.length() <= 2;
        if (bareCode || (role.isEmpty() && language.isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(role.map(HeadingRole::name).orElse("") + language.orElse("") + cell.replaceAll("\\D", ""));
    }

    /** A title is a line such as {@code Words}, {@code Spelling list} or {@code Week 3}, but not a lone {@code level}. */
    @SuppressWarnings("NotAMessage")
    public static boolean isTitle(String line) {
        if (!isUsual(line) || line.contains(",")) {
            return false;
        }
        boolean mentionsWords = wordsOf(line).stream().anyMatch(Headings::namesWords);
        return (mentionsWords && !namesExplanations(line)) || isNumbered(line) || line.endsWith(" list");
    }

    /** Tells whether some part of a line, between spaces, is not a word, as in {@code Week 3}. */
    private static boolean isNumbered(String line) {
        if (!line.contains(" ") || line.contains("\t")) {
            return false;
        }
        return wordsOf(line).size() < Text.split(line, ' ').size();
    }
}
