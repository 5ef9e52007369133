package terminalwordle.games.wordle.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.base.Problem;
import terminalwordle.words.Alphabet;

class ClueTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "crane=.gy.g at=y.",
                "CRANE:bGYxg,at 10",
                "crane ⬛️ 🟩 🟨 ⬜ 🟧; at = 🟦_",
                "\"crane\"\t02102\nat:y-"
            })
    void readsEveryNotation(String text) {
        assertEquals(
                List.of(new Clue("crane", 0b10010, 0b00100), new Clue("at", 0, 1)),
                ClueText.parse(text, Alphabet.ENGLISH));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "crane | one colour for each",
                "crane=gy | one colour for each",
                "crane=gggggg | one colour for each",
                "a=g | needs a guess",
                "=..... | needs a guess",
                "crane=..q.. | must be g, y or ."
            })
    void saysWhatIsWrong(String text, String cause) {
        assertTrue(assertThrows(Problem.class, () -> ClueText.parse(text, Alphabet.ENGLISH))
                .line()
                .contains(cause));
    }

    @Test
    void takesCluesUpToItsLimit() {
        assertEquals(
                ClueText.MOST_CLUES,
                ClueText.parse("at .. ".repeat(ClueText.MOST_CLUES), Alphabet.ENGLISH)
                        .size());
        assertThrows(Problem.class, () -> ClueText.parse("at .. ".repeat(ClueText.MOST_CLUES + 1), Alphabet.ENGLISH));
    }

    @Test
    void tellsColoursFromOptions() {
        assertEquals(
                List.of(true, true, false),
                Stream.of("-gY-.", "⬛️🟩", "--json").map(ClueText::isColours).toList());
    }
}
