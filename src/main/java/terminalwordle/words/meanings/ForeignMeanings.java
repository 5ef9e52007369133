package terminalwordle.words.meanings;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import terminalwordle.base.Text;
import terminalwordle.words.Language;
import terminalwordle.words.Resources;
import terminalwordle.words.Respelling;
import terminalwordle.words.alphabet.Alphabet;

/** The English meanings of another language's answers. A line has a word, its part of speech, its article and its meaning. */
final class ForeignMeanings {
    private final Language language;
    private final List<String> lines;

    ForeignMeanings(Language language) {
        this.language = language;
        lines = Resources.linesIfAny(language.file("meanings.txt"));
    }

    /** Looks a word up as it is played. */
    Optional<Meaning> of(String word) {
        return first(listed -> listed.equals(word));
    }

    /** Looks a word up as somebody without its keys might type it, such as senor, mude or muede. */
    Optional<Meaning> ofAnyTyping(String word) {
        return of(word).or(() -> first(listed -> Alphabet.ENGLISH.fold(listed).equals(word)
                || Respelling.withoutItsKeys(listed).equals(word)));
    }

    private Optional<Meaning> first(Predicate<String> test) {
        for (String line : lines) {
            if (test.test(Text.before(line, '\t'))) {
                return Optional.of(parse(line));
            }
        }
        return Optional.empty();
    }

    private Meaning parse(String line) {
        // The negative limit keeps the field of a word that has no article.
        String[] fields = line.split("\t", -1);
        String spelled = language.spelledAsBuiltIn(fields[0]);
        return new Meaning(spelled, spelled, fields[1], fields[2], fields[3]);
    }
}
