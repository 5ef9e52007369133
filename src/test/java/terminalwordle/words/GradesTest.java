package terminalwordle.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.words.grades.Familiarity;
import terminalwordle.words.grades.Likelihood;

class GradesTest {
    private final Dictionary dictionary = Dictionary.builtIn(Language.ENGLISH);

    @Test
    void thereIsOneGradeOfEachKindForEveryWord() {
        Map<Integer, Integer> wordsByLength = new TreeMap<>();
        for (String word : Resources.lines("wordlists/dictionary.txt")) {
            wordsByLength.merge(word.length(), 1, Integer::sum);
        }
        for (String file : List.of("wordlists/likelihood.txt", "wordlists/familiarity.txt")) {
            List<Integer> gradesByLength =
                    Resources.lines(file).stream().map(String::length).toList();
            assertEquals(List.copyOf(wordsByLength.values()), gradesByLength);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "house,OUR_ANSWER,BASIC",
        "tears,INFLECTED,BASIC",
        "hwyls,OBSCURE,RARE",
        "unsee,KNOWN,RECENT",
        "zzzzz,OBSCURE,RARE",
        "booze,EVERYDAY,NOT_FOR_CLASS"
    })
    void wordsHaveTheirGrades(String word, Likelihood likelihood, Familiarity familiarity) {
        Grades grades = dictionary.grades(5);
        assertEquals(likelihood, grades.likelihood(word));
        assertEquals(familiarity, grades.familiarity(word));
    }

    @Test
    void noWellKnownWordIsNeverShown() {
        for (int length = 2; length <= 20; length++) {
            for (String word : dictionary.grades(length).wellKnown()) {
                assertTrue(dictionary.mayShow(word), word);
            }
        }
    }
}
