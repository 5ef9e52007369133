package terminalwordle.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.base.Lists;
import terminalwordle.messages.English;
import terminalwordle.messages.Problem;

class LanguageTest {
    @Test
    void theLanguagesAreTheFoldersAndHaveSeveralNames() {
        List<String> codes = Language.all().stream().map(Language::code).toList();
        assertEquals(List.of("en", "de", "es", "fr"), codes);
        for (String name : List.of("ES", "spanish", "Español", "espanol")) {
            assertEquals("es", Language.named(name).code());
        }
        for (String name : List.of("xx", "../es", "", "meanings")) {
            assertThrows(Problem.class, () -> Language.named(name));
        }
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
                assertTrue(dictionary.contains(word), word);
                assertTrue(dictionary.mayShow(word), word);
                assertEquals(word, language.alphabet().fold(language.spelled(word)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"es", "fr", "de"})
    void theDictionaryFindsEveryLineOfItsFile(String code) {
        Language language = Language.named(code);
        Dictionary dictionary = Dictionary.builtIn(language);
        for (String word : Resources.lines(language.file("dictionary.txt"))) {
            assertTrue(dictionary.contains(word), word);
        }
    }

    @Test
    void inEnglishALanguagesTitleIsItsName() {
        for (Language language : Lists.plus(Language.all(), Language.madeOf("слово"))) {
            assertEquals(language.name(), English.of(language.title()));
        }
    }

    @Test
    void whatIsStoredGivesTheSameLanguage() {
        for (Language language : Lists.plus(Language.all(), Language.madeOf("pöytä слово"))) {
            Language restored = Language.restore(language.stored());
            assertEquals(language.alphabet().letters(), restored.alphabet().letters());
        }
    }
}
