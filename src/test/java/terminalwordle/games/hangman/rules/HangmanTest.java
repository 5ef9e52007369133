package terminalwordle.games.hangman.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Language;
import terminalwordle.words.alphabet.Alphabet;

class HangmanTest {
    private static Hangman play(String secret, String entries) {
        Hangman game = Hangman.start(secret, Language.ENGLISH);
        for (String entry : entries.split(" ")) {
            game = game.guess(entry).game();
        }
        return game;
    }

    @ParameterizedTest
    @CsvSource({
        "P,6,3",
        "z,5,3",
        "y,5,3",
        "o,4,3",
        "7,6,2",
        "ab,6,2",
        "p p,6,2",
        "z Z,5,2",
        "é,6,3",
        "ж,6,2",
        "1 2 3,6,0",
        "1 2 3 4,5,0",
        "*,6,3",
        "* *,6,2",
        "z o i u,0,3"
    })
    void eachEntryHasItsCost(String entries, int guesses, int warnings) {
        Hangman game = play("apple", entries);
        assertEquals(guesses, game.guessesLeft());
        assertEquals(warnings, game.warningsLeft());
    }

    @Test
    void aMoveSaysWhatHappened() {
        Hangman game = play("apple", "a");
        assertEquals(Hangman.Finding.NOTHING, game.guess(" ").finding());
        assertEquals(Hangman.Finding.FOUND, game.guess(" p ").finding());
        assertEquals(Hangman.Finding.WRONG_CONSONANT, game.guess("z").finding());
        assertEquals(Hangman.Finding.WRONG_VOWEL, game.guess("o").finding());
        assertEquals(Hangman.Finding.REPEATED, game.guess("a").finding());
        assertEquals(Hangman.Finding.NOT_A_LETTER, game.guess("?").finding());
        assertEquals(Hangman.Finding.HINT, game.guess("*").finding());

        assertEquals(Hangman.Finding.NOTHING, game.giveUp().guess("p").finding());
    }

    @Test
    void aWinScoresGuessesLeftTimesDifferentLetters() {
        Hangman won = play("apple", "z a p l e");
        assertTrue(won.won());
        assertTrue(won.over());
        assertEquals(20, won.score());
        assertEquals(won, won.giveUp());
        Hangman lost = play("apple", "a").giveUp();
        assertFalse(lost.won());
        assertTrue(lost.over());
        assertEquals(0, lost.score());
        assertEquals("bcdfghijkmnoqrstuvwxy", won.available());
        assertEquals(
                "abcdefghijklmnopqrstuvwxyz",
                Hangman.start("apple", Language.ENGLISH).available());
    }

    @Test
    void aPhraseShowsItsPunctuationFromTheStart() {
        Hangman game = play("it's a cafe~ 2!", "a");
        assertEquals("__'_ a _a__~ 2!", game.shown().replace(Hangman.BLANK, '_'));
        assertEquals(8, game.letterCount());
    }

    @Test
    void theHintListsWhatFitsEachUnfinishedWordAndAlwaysTheSecret() {
        Dictionary dictionary =
                Dictionary.of(Language.ENGLISH, List.of("ample", "angle", "allay", "attle", "axial", "amply", "by"));
        assertEquals(
                List.of(List.of("ample", "amply", "angle", "apple"), List.of("by", "go")),
                play("apple, at go", "a l t").matches(dictionary));
    }

    @Test
    void everyMissingVowelCostsTwoGuessesAndEveryConsonantOne() {
        for (char letter = 'a'; letter <= 'z'; letter++) {
            int cost = "aeiou".indexOf(letter) >= 0 ? 2 : 1;
            assertEquals(cost, Hangman.costOfMissing(letter, Alphabet.ENGLISH), String.valueOf(letter));
        }
    }

    @Test
    void theWordsOfASecretAreItsRunsOfLetters() {
        assertEquals(List.of("it", "s", "me"), Hangman.wordsOf("(it's me!)"));
    }
}
