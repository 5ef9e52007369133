package terminalwordle.games.hangman.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.words.alphabet.Alphabet;

class SecretTextTest {
    private static Optional<SecretText.Flaw> flawOf(String secret) {
        return SecretText.flawOf(secret, Alphabet.ENGLISH);
    }

    @Test
    void aSecretMayBeAsLongAsTheLimitAndNoLonger() {
        assertEquals(Optional.empty(), flawOf("a".repeat(SecretText.LONGEST)));
        assertEquals(Optional.of(SecretText.Flaw.TOO_LONG), flawOf("a".repeat(SecretText.LONGEST + 1)));
    }

    @Test
    void aSecretMayHoldSpacesDigitsAndPunctuationBesideItsLetters() {
        assertEquals(Optional.empty(), flawOf("it's ~9 o'clock!"));
        assertEquals(Optional.of(SecretText.Flaw.NO_LETTER), flawOf("9:30"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"catж", "cat€", "cat\u001b[2J", "cat\u007f"})
    void aSecretHoldsNoForeignLetterSymbolOrControlCode(String secret) {
        assertEquals(Optional.of(SecretText.Flaw.OTHER_CHARACTERS), flawOf(secret));
    }
}
