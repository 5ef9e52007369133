package terminalwordle.games.wordle.challenge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.Problem;
import terminalwordle.words.Language;

class ChallengeTest {
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static List<Challenge> samples() {
        Dice dice = new Dice(10);
        List<String> words = new ArrayList<>(List.of("aaaa", "zzzz", "zzzzz", "zzzzzzzz"));
        for (int i = 0; i < 60; i++) {
            words.add(RandomText.word(dice, Letters.ALPHABET, 4 + i % 5));
        }
        List<Challenge> samples = new ArrayList<>();
        samples.add(new Challenge("grain", Rules.STANDARD, List.of("crane", "aaaaa", "grain")));
        samples.add(new Challenge("grain", Rules.STANDARD, List.of("aaaaa", "aaaaa")));
        samples.add(new Challenge("aa", Rules.STANDARD.withLength(2)));
        samples.add(new Challenge("z".repeat(20), Rules.STANDARD.withLength(20)));
        samples.add(new Challenge("größe", Rules.STANDARD.in(Language.named("de"))));
        samples.add(new Challenge("книга", Rules.STANDARD.in(Language.madeOf("книга pöytä"))));
        for (String word : words) {
            // The last letter of the alphabet together with the most tries gives the largest values that a code holds.
            int tries = 20;
            if (!word.startsWith("z")) {
                tries = 1 + dice.below(20);
            }
            Difficulty difficulty = Difficulty.values()[dice.below(3)];
            samples.add(new Challenge(word, new Rules(word.length(), tries, 1, difficulty)));
        }
        return samples;
    }

    @Test
    void aCodeCarriesItsWordAndRulesInAnyCase() {
        for (Challenge challenge : samples()) {
            assertEquals(challenge, Challenge.fromCode(challenge.code()));
            String retyped = Letters.lower(challenge.code()).replace('0', 'o').replace('1', 'l');
            assertEquals(challenge, Challenge.fromCode(retyped));
        }
    }

    @Test
    void everySlipOfTwoCharactersIsDetected() {
        String code = new Challenge("grain", Rules.STANDARD).code();
        for (String once : withOneDigitReplaced(code)) {
            for (String twice : withOneDigitReplaced(once)) {
                if (!twice.equals(code)) {
                    assertThrows(Problem.class, () -> Challenge.fromCode(twice), twice);
                }
            }
        }
    }

    /** Puts every digit in every place, so the code itself is among the results. */
    private static List<String> withOneDigitReplaced(String code) {
        List<String> results = new ArrayList<>();
        for (int i = 0; i < code.length(); i++) {
            for (char digit : DIGITS.toCharArray()) {
                results.add(code.substring(0, i) + digit + code.substring(i + 1));
            }
        }
        return results;
    }

    @Test
    void everySlipOfOneCharacterIsDetected() {
        for (Challenge challenge : samples()) {
            for (String slip : slipsOf(challenge.code())) {
                assertThrows(Problem.class, () -> Challenge.fromCode(slip), slip);
            }
        }
    }

    /** A slip replaces a character, drops it, swaps it with the next one, or inserts another before it. */
    private static Set<String> slipsOf(String code) {
        Set<String> slips = new HashSet<>(withOneDigitReplaced(code));
        for (int i = 0; i < code.length(); i++) {
            String before = code.substring(0, i);
            slips.add(before + code.substring(i + 1));
            if (i + 1 < code.length()) {
                slips.add(before + code.charAt(i + 1) + code.charAt(i) + code.substring(i + 2));
            }
            for (char digit : DIGITS.toCharArray()) {
                slips.add(before + digit + code.substring(i));
            }
        }
        slips.remove(code);
        return slips;
    }
}
