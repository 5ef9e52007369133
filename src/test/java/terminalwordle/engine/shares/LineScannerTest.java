package terminalwordle.engine.shares;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LineScannerTest {
    @Test
    void spacesOfAnyWidthAndInvisibleMarksAreBlank() {
        for (char blank : " \u00a0\u202f\u200e".toCharArray()) {
            assertTrue(LineScanner.isBlank(blank), Integer.toHexString(blank));
        }
        for (char seen : "a1,é٣".toCharArray()) {
            assertFalse(LineScanner.isBlank(seen), Integer.toHexString(seen));
        }
    }

    @Test
    void takesTextAfterBlanksInAnyCaseAndStaysPutIfItIsNotNext() {
        LineScanner scanner = new LineScanner("my  WORDLE 12", 2);
        assertFalse(scanner.takes("hangman"));
        assertEquals(2, scanner.position());
        assertTrue(scanner.takes("Wordle"));
        assertEquals("  WORDLE", scanner.since(2));
    }

    @Test
    void readsUpToAClosingCharacterAndMovesPastIt() {
        LineScanner scanner = new LineScanner("(hard) 3/6", 1);
        assertEquals("hard", scanner.upTo(')', 5));
        assertEquals("(hard)", scanner.since(0));
    }

    @Test
    void aClosingCharacterThatIsTooFarOrMissingLeavesTheScannerWhereItWas() {
        LineScanner scanner = new LineScanner("(hard) 3/6", 1);
        assertEquals("", scanner.upTo(')', 4));
        assertEquals("", scanner.upTo(']', 100));
        assertEquals(1, scanner.position());
    }

    @Test
    void touchesOnlyTheVeryNextCharacter() {
        assertFalse(new LineScanner("3/6 *", 3).touches('*'));
        LineScanner scanner = new LineScanner("3/6*", 3);
        assertTrue(scanner.touches('*'));
        assertEquals(4, scanner.position());
        assertFalse(scanner.touches('*'));
    }

    @ParameterizedTest
    @CsvSource({"'  42/6', 42", "١٢٣, 123", "1234567, 1234567"})
    void readsANumberInTheDigitsOfAnyScript(String line, int number) {
        assertEquals(number, new LineScanner(line, 0).number());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "X/6", ",123", "12345678"})
    void findsNoNumberWhereThereAreNoDigitsOrTooMany(String line) {
        assertEquals(LineScanner.NO_NUMBER, new LineScanner(line, 0).number());
        assertEquals(LineScanner.NO_NUMBER, new LineScanner(line, 0).groupedNumber());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1234", "1,234", "1.234", "1 234", "1\u202f234", "1'234", "1’234", "١٬٢٣٤", "1，234"})
    void thousandsMayBeSetOffInTheWayOfAnyCountry(String written) {
        LineScanner scanner = new LineScanner(written + " 3/6", 0);
        assertEquals(1234, scanner.groupedNumber());
        assertEquals(written, scanner.since(0));
    }

    @ParameterizedTest
    @CsvSource({"12 3/6, 12", "1.23, 1", "1.2345, 1", "7/100, 7", "100 250, 100"})
    void digitsThatAreNoGroupOfThousandsAreLeftUnread(String line, int number) {
        LineScanner scanner = new LineScanner(line, 0);
        assertEquals(number, scanner.groupedNumber());
        assertEquals(Integer.toString(number), scanner.since(0));
    }
}
