package terminalwordle.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradesTest {
    private final Dictionary dictionary = Dictionary.builtIn(Language.ENGLISH);

    @Test
    void thereIsOneGradeOfEachKindForEveryWord() {
        Map<Integer, Long> counts = Resources.lines("wordlists/dictionary.txt").stream()
                .collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.counting()));
        for (String file : List.of("wordlists/likelihood.txt", "wordlists/familiarity.txt")) {
            assertEquals(
                    List.copyOf(counts.values()),
                    Resources.lines(file).stream()
                            .map(line -> (long) line.length())
                            .toList());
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
        assertEquals(List.of(likelihood, familiarity), List.of(grades.likelihood(word), grades.familiarity(word)));
    }

    @Test
    void noWellKnownWordIsNeverShown() {
        IntStream.rangeClosed(2, 20)
                .forEach(length -> assertTrue(
                        dictionary.grades(length).wellKnown().stream().allMatch(dictionary::mayShow)));
    }
}
