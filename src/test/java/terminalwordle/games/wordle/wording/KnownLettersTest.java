package terminalwordle.games.wordle.wording;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.messages.English;
import terminalwordle.words.alphabet.Alphabet;

class KnownLettersTest {
    private static List<String> known(String answer, String... guesses) {
        List<Clue> clues =
                Stream.of(guesses).map(guess -> Clue.of(answer, guess)).toList();
        return English.of(new KnownLetters(clues, Alphabet.ENGLISH).sentences());
    }

    @Test
    void lettersAreFixedInTheWordOrOut() {
        assertEquals(
                List.of(
                        "Fixed: place 2 is R; place 5 is E.",
                        "In the word: A, not in places 3 or 4.",
                        "Out: B, C, D, N, O."),
                known("argue", "crane", "broad"));
    }

    @Test
    void aLetterThatHasFoundItsPlaceIsOnlyFixed() {
        assertEquals(
                List.of("Fixed: place 1 is A.", "Out: C, H, I, L, M, N, O, T, Y."),
                known("argue", "chain", "alloy", "month"));
    }

    @Test
    void copiesOfALetterAreCounted() {
        assertEquals(
                List.of("Fixed: place 2 is E.", "In the word: exactly 1 more E, not in places 1 or 5.", "Out: I, R."),
                known("beech", "eerie"));
        assertEquals(List.of("In the word: 2 of E, not in places 1 or 5.", "Out: D, L, U."), known("beech", "elude"));
        assertEquals(List.of("Fixed: place 5 is E.", "Out: I, S, V, any further E."), known("argue", "sieve"));
    }

    @Test
    void anEmptyBoardSaysSo() {
        assertEquals(List.of("Nothing is known yet."), known("argue"));
    }
}
