package terminalwordle.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;

class LanguageTest {
    @Test
    void theLanguagesAreTheFoldersAndHaveSeveralNames() {
        assertEquals(
                List.of("en", "de", "es", "fr"),
                Language.all().stream().map(Language::code).toList());
        Stream.of("ES", "spanish", "Español", "espanol")
                .forEach(name -> assertEquals("es", Language.named(name).code()));
        Stream.of("xx", "../es", "", "meanings")
                .forEach(name -> assertThrows(Problem.class, () -> Language.named(name)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"es", "fr", "de"})
    void everyAnswerAndSecretIsLegalShowableAndSpelledAsItIsPlayed(String code) {
        Language language = Language.named(code);
        Dictionary dictionary = Dictionary.builtIn(language);
        List<String> answers = FrozenLists.answers(language, 5);
        assertTrue(answers.size() >= 1000);
        for (List<String> list : List.of(answers, Resources.lines(language.file("hangman.txt")))) {
            assertEquals(list.size(), Set.copyOf(list).size());
            for (String word : list) {
                assertTrue(dictionary.contains(word) && dictionary.mayShow(word), word);
                assertEquals(word, language.alphabet().fold(language.spelled(word)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"es", "fr", "de"})
    void theDictionaryFindsEveryLineOfItsFile(String code) {
        Language language = Language.named(code);
        Dictionary dictionary = Dictionary.builtIn(language);
        assertEquals(
                List.of(),
                Resources.lines(language.file("dictionary.txt")).stream()
                        .filter(word -> !dictionary.contains(word))
                        .toList());
    }

    @Test
    void whatIsStoredGivesTheSameLanguage() {
        for (Language language : Lists.plus(Language.all(), Language.madeOf("pöytä слово"))) {
            assertEquals(
                    language.alphabet().letters(),
                    Language.restore(language.stored()).alphabet().letters());
        }
    }
}
