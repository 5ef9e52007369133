package terminalwordle.games.hangman.coach;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.base.Dice;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Grades;
import terminalwordle.words.Language;
import terminalwordle.words.Resources;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;
import terminalwordle.words.grades.Likelihood;
import terminalwordle.words.layout.EntryKind;

class HangmanCoachTest {
    private static final double ROUNDING = 0.0051;

    private final HangmanCoach coach = HangmanCoach.of(WordLists.builtIn(), Language.ENGLISH);

    private static HangmanCoach knowing(List<String> secrets) {
        WordFile file = new WordFile("list", String.join("\n", secrets))
                .wanted(EntryKind.PHRASES, Optional.empty(), Optional.empty());
        WordLists lists = WordLists.of(Optional.empty(), Optional.of(file), Optional.empty());
        return HangmanCoach.of(lists, lists.language());
    }

    private static Hangman after(String secret, String letters, Language language) {
        Hangman game = Hangman.start(secret, language);
        for (char letter : letters.toCharArray()) {
            game = tried(game, letter);
        }
        return game;
    }

    private static Hangman tried(Hangman game, char letter) {
        return game.guess(String.valueOf(letter)).game();
    }

    private static Position seen(String secret, String letters) {
        return Position.of(after(secret, letters, Language.ENGLISH));
    }

    private static List<String> likeliest(Outlook outlook, int most) {
        return outlook.likeliest(most).stream().map(LikelySecret::word).toList();
    }

    @Test
    void theWordsThatFitAreThoseOfTheHintAndTheCalendar() {
        List<String> secrets = CoachResults.secrets(Language.ENGLISH);
        Dictionary dictionary = WordLists.builtIn().dictionary();
        Dice dice = new Dice(1);
        for (int round = 0; round < 20; round++) {
            String letters = "" + dice.pick("aeio") + dice.pick("rst") + dice.pick("lnd");
            Hangman game = after(secrets.get(round), letters, Language.ENGLISH);
            Set<String> hint = new HashSet<>(game.matches(dictionary).get(0));
            Resources.lines("wordlists/calendar-words.txt").stream()
                    .filter(Position.of(game)::fits)
                    .forEach(hint::add);
            Outlook outlook = coach.outlook(Position.of(game));
            List<LikelySecret> all = outlook.likeliest(hint.size() + 1);

            assertEquals(hint, Set.copyOf(likeliest(outlook, hint.size() + 1)));
            assertEquals(hint.size(), outlook.wordsLeft());
            for (char letter : game.available().toCharArray()) {
                double chance = all.stream()
                        .filter(secret -> secret.word().indexOf(letter) >= 0)
                        .mapToDouble(LikelySecret::chance)
                        .sum();
                assertEquals(chance, outlook.chanceOf(letter), 1e-9);
            }
        }
    }

    @Test
    void aChanceOfWinningIsTheShareOfGamesThatAreWon() {
        Dice dice = new Dice(2);
        for (int round = 0; round < 12; round++) {
            List<String> secrets = madeUpSecrets(dice);
            Outlook outlook = knowing(secrets).outlook(seen(secrets.get(0), "xyz"));
            for (char letter : "abekq".toCharArray()) {
                LetterAdvice advice = outlook.rate(letter);
                assertEquals(shareWon(secrets, letter), advice.win(), ROUNDING, secrets + " " + letter);
            }
        }
    }

    private static List<String> madeUpSecrets(Dice dice) {
        Set<String> secrets = new LinkedHashSet<>();
        while (secrets.size() < 40) {
            secrets.add("" + dice.pick("bcdfghk") + dice.pick("aeiou") + dice.pick("bdklmnp"));
        }
        return List.copyOf(secrets);
    }

    /** Plays each secret by the rules of the game, always with the letter that has the best odds for its cost. */
    private static double shareWon(List<String> secrets, char first) {
        int wins = 0;
        for (String secret : secrets) {
            Hangman game = after(secret, "xyz" + first, Language.ENGLISH);
            while (!game.over()) {
                game = tried(game, bestOdds(game, secrets));
            }
            wins += game.won() ? 1 : 0;
        }
        return (double) wins / secrets.size();
    }

    private static char bestOdds(Hangman game, List<String> secrets) {
        List<String> fitting = secrets.stream()
                .filter(other ->
                        after(other, game.tried(), Language.ENGLISH).shown().equals(game.shown()))
                .toList();
        char best = ' ';
        double bestOdds = 0;
        for (char letter : game.available().toCharArray()) {
            double chance = (double) fitting.stream()
                            .filter(word -> word.indexOf(letter) >= 0)
                            .count()
                    / fitting.size();
            int cost = Math.min(game.guessesLeft(), "aeiou".indexOf(letter) >= 0 ? 2 : 1);
            double odds = chance / ((1 - chance) * cost);
            if (odds > bestOdds) {
                best = letter;
                bestOdds = odds;
            }
        }
        return best;
    }

    @Test
    void familiarWordsComeFirstAndObscenitiesNever() {
        assertEquals(Set.of("adult", "apple", "apply"), Set.copyOf(likeliest(coach.outlook(seen("apple", "almn")), 3)));
        Dictionary dictionary = WordLists.builtIn().dictionary();
        assertTrue(likeliest(coach.outlook(seen("duck", "uck")), 100).stream().allMatch(dictionary::mayShow));
    }

    @Test
    void theGamesOwnSecretsAreNoLikelierThanOtherWords() {
        List<String> secrets = CoachResults.secrets(Language.ENGLISH);
        Grades grades = WordLists.builtIn().dictionary().grades(5);
        Set<Double> chances = new HashSet<>();
        Set<Boolean> listed = new HashSet<>();
        for (LikelySecret secret : coach.outlook(seen("crane", "")).likeliest(2000)) {
            Grades.Grade grade = grades.of(secret.word());
            if (grade.usage() == 7 && grade.familiarity().wellKnown() && grade.likelihood() != Likelihood.INFLECTED) {
                chances.add(secret.chance());
                listed.add(secrets.contains(secret.word()));
            }
        }
        assertEquals(1, chances.size());
        assertEquals(Set.of(true, false), listed);
    }

    @Test
    void suggestionsComeBestFirstAndASureLetterIsNeverWorse() {
        for (Position position : List.of(seen("light", "ghae"), seen("jazz", "a"), seen("quiet night", "qn"))) {
            List<LetterAdvice> suggestions = coach.outlook(position).suggestions();
            for (int rank = 1; rank < suggestions.size(); rank++) {
                assertTrue(
                        suggestions.get(rank - 1).win() >= suggestions.get(rank).win());
                assertFalse(position.hasTried(suggestions.get(rank).letter()));
            }
        }
        LetterAdvice sure = knowing(List.of("bat", "cat", "hat"))
                .outlook(seen("bat", "twxyz"))
                .best();
        assertEquals(List.of('a', 1.0), List.of(sure.letter(), sure.chance()));
    }

    @Test
    void onlyACertainWinIsGivenAsOne() {
        assertEquals(1, coach.outlook(seen("squadron", "squadr")).win());
        assertEquals(0.995, coach.outlook(seen("photograph", "")).win());
        assertEquals(0, coach.outlook(seen("jazz", "eio")).win());
        assertEquals(1, coach.outlook(seen("jazz", "jaz")).win());
    }

    @Test
    void aPlayersOwnListIsKnownUntilNothingInItFits() {
        HangmanCoach ownCoach = knowing(List.of("zebra", "quagga", "sea lion", "red deer"));

        assertEquals(List.of("sea lion", "red deer"), likeliest(ownCoach.outlook(seen("sea lion", "")), 5));
        assertEquals(Hangman.GUESSES, ownCoach.play("quagga").guessesLeft());
        Outlook outside = ownCoach.outlook(seen("apple", "ap"));
        assertFalse(outside.keepsToOwnList());
        assertTrue(likeliest(outside, 5).contains("apple"));
    }

    @Test
    void theWordsOfAPhraseShareItsLetters() {
        Outlook outlook = coach.outlook(seen("don't rock the boat", "tonrckb"));

        assertTrue(likeliest(outlook, 3).contains("don't rock the boat"));
        assertTrue(outlook.chanceOf('h') > 0.5);
        assertTrue(coach.play("raining cats and dogs").won());
    }

    @Test
    void aWordThatItLacksIsGuessedByItsSpelling() {
        Outlook name = coach.outlook(seen("quixotia", "qixota"));

        assertFalse(name.knowsAWord());
        assertEquals(List.of(), name.likeliest(5));
        assertEquals('u', name.best().letter());
        assertTrue(name.win() < 1);
    }

    @ParameterizedTest
    @CsvSource({"es,mañana", "es,la casa de papel", "fr,l'eau", "fr,fenetre", "de,straße", "de,öl", "en,x", "en,r2-d2"})
    void itPlaysAnySecretToItsEndWithoutAWarning(String code, String secret) {
        Hangman game =
                HangmanCoach.of(WordLists.builtIn(), Language.named(code)).play(secret);

        assertTrue(game.over());
        assertEquals(Hangman.WARNINGS, game.warningsLeft());
    }

    @Test
    void itPlaysTheLongestSecretsAndAnAlphabetOfThePlayersOwn() {
        assertTrue(coach.play("a b ".repeat(50).strip()).over());
        assertTrue(coach.play("ab".repeat(100)).over());
        HangmanCoach greek = knowing(List.of("γατα", "σκυλοσ", "ψαρι"));
        assertTrue(greek.play("ψαρι").won());
        assertTrue(greek.play("καλο γαλα").over());
    }
}
