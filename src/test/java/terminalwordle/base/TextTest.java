package terminalwordle.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import terminalwordle.RandomText;
import terminalwordle.words.WordSet;
import terminalwordle.words.alphabet.Alphabet;

class TextTest {
    @Test
    void controlAndFormattingCharactersAreSpelledOut() {
        assertEquals("a\\x1b[2J\\x07\\x9b\\u202eé", Text.printable("a\u001b[2J\u0007\u009b\u202eé"));
    }

    @Test
    void wrapsAtSpacesAndBreaksOnlyWordsThatAreTooLong() {
        assertEquals(List.of("one two", "three", "abcdefg", "hi"), Text.wrap("one two three abcdefghi", 7));
    }

    @Test
    void foldsAccentsWhateverTheLocale() {
        assertEquals(
                List.of("cafe", "strasse", "igloo", "can't"),
                Stream.of("CAFÉ", "Straße", "İGLOO", "Can't")
                        .map(Alphabet.ENGLISH::fold)
                        .toList());
    }

    @Test
    void aWordSetKeepsTheFirstOfEachWordInOrder() {
        Dice dice = new Dice(13);
        List<String> words = Stream.generate(() -> RandomText.word(dice, "abcde", 1 + dice.below(6)))
                .limit(20_000)
                .toList();
        WordSet set = WordSet.collect(words::forEach);
        assertEquals(words.stream().distinct().toList(), set);
        assertTrue(set.containsAll(words));
        assertFalse(set.contains("f"));
    }

    @Test
    void linesEndInAnyWayAndAreCutAtTheLimit() throws IOException {
        String text = "a\r\nb\rc\n\n" + "x".repeat(100_000) + "\nlast";
        LineReader reader = new LineReader(new ByteArrayInputStream(text.getBytes(UTF_8)), 4);
        List<String> lines = new ArrayList<>();
        for (Optional<String> line = reader.next(); line.isPresent(); line = reader.next()) {
            lines.add(line.get());
        }
        assertEquals(List.of("a", "b", "c", "", "xxxx", "last"), lines);
    }
}
