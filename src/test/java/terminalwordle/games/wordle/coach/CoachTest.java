package terminalwordle.games.wordle.coach;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Grades;
import terminalwordle.words.Language;
import terminalwordle.words.Resources;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;
import terminalwordle.words.grades.Likelihood;

public class CoachTest {
    private final PlayableWords lists = new PlayableWords(WordLists.builtIn());

    static List<Clue> clues(String answer, String... guesses) {
        return Stream.of(guesses).map(guess -> Clue.of(answer, guess)).toList();
    }

    public static Vocabulary ownWords(String answers, String dictionary, int tries) {
        WordLists words = WordLists.of(
                Optional.empty(), Optional.of(new WordFile("", answers)), Optional.of(new WordFile("", dictionary)));
        return Vocabulary.ofList(new PlayableWords(words), new Rules(5, tries, 1, Difficulty.NORMAL));
    }

    private static List<String> suggested(Vocabulary vocabulary, List<Clue> clues, int count) {
        List<Suggestion> suggestions = new Coach(vocabulary).suggestions(clues, vocabulary.candidates(clues), count);
        return suggestions.stream().map(Suggestion::word).toList();
    }

    private static List<String> openers(Vocabulary vocabulary) {
        return suggested(vocabulary, List.of(), 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 7, 8})
    void theStoredOpeningsAreCurrent(int length) {
        List<String> stored = Resources.lines("wordlists/openings.txt").stream()
                .filter(line -> line.startsWith(length + " "))
                .toList();
        assertEquals(OpeningBook.compute(Language.ENGLISH, length), stored, "run scripts/openings");
    }

    @Test
    void followingItFindsAnswersFromOutsideOurListInEverydayWords() {
        Follower follower =
                new Follower(Rules.STANDARD, List.of("homer", "guano", "frill", "krill", "indie", "boxes", "fudgy"));
        assertEquals(List.of(), follower.lost());
        assertEquals(0, follower.missing());
        assertTrue(follower.rareShare() < 0.1, follower::toString);
    }

    @Test
    void everySuggestionTellsSomethingAndIsWellKnownUnlessItCouldWin() {
        Grades grades = lists.words().dictionary().grades(5);
        Vocabulary vocabulary = Vocabulary.elsewhere(lists, Rules.STANDARD, List.of());
        for (String answer : FrozenLists.answers(Language.ENGLISH, 5).subList(0, 40)) {
            List<Clue> clues = clues(answer, "crane", "moist");
            Candidates candidates = vocabulary.candidates(clues);
            for (String guess : suggested(vocabulary, clues, 5)) {
                boolean couldWin = candidates.chanceOf(guess) > 0;
                if (!couldWin) {
                    assertTrue(candidates.split(guess).size() > 1, guess);
                    assertTrue(grades.familiarity(guess).wellKnown(), guess);
                }
            }
        }
    }

    @Test
    void whatAPersonIsOfferedIsAsGoodAsTheBestAndCouldWinIfSuchAWordIs() {
        Vocabulary vocabulary = Vocabulary.elsewhere(lists, Rules.STANDARD, List.of());
        int changed = 0;
        for (String answer : FrozenLists.answers(Language.ENGLISH, 5).subList(0, 60)) {
            List<Clue> clues = clues(answer, "gamut", "uncle");
            Candidates candidates = vocabulary.candidates(clues);
            GuessChoice choice = new Coach(vocabulary).choice(List.of(new OpenBoard(0, clues, candidates)));
            Suggestion best = choice.best(1).get(0);
            Suggestion offered = choice.forAPerson(1).get(0);
            assertTrue(offered.rated() < best.rated() + 0.05, answer);
            boolean aWinnerIsAsGood = choice.best(5).stream()
                    .anyMatch(guess -> candidates.chanceOf(guess.word()) > 0.1
                            && guess.risk() <= best.risk()
                            && guess.expectedTries() < best.expectedTries() + 0.045);
            assertTrue(!aWinnerIsAsGood || candidates.chanceOf(offered.word()) > 0, answer);
            if (!offered.equals(best)) {
                changed++;
            }
        }
        assertTrue(changed > 0);
    }

    @Test
    void withFewTriesLeftNotLosingComesFirst() {
        // Trying one of three words takes two tries on average, as climb does, but loses one game in three.
        String answers = "batch catch hatch";
        String withSixTries = openers(ownWords(answers, "climb", 6)).get(0);
        String withTwoTries = openers(ownWords(answers, "climb", 2)).get(0);
        String withOneTry = openers(ownWords(answers, "climb", 1)).get(0);
        assertTrue(withSixTries.matches("[bch]atch"), withSixTries);
        assertEquals("climb", withTwoTries);
        assertTrue(withOneTry.endsWith("atch"), withOneTry);
    }

    @Test
    void ofEquallyGoodGuessesTheMoreFamiliarComesFirst() {
        List<String> openers = openers(ownWords("batch catch hatch latch", "bolix climb", 2));
        List<String> probes =
                openers.stream().filter(word -> !word.endsWith("atch")).toList();
        assertEquals(List.of("climb", "bolix"), probes);
        assertEquals(List.of("would", "gourd"), openers(ownWords("gourd would", "aargh", 6)));
    }

    @Test
    void aWordThatNobodyKnowsIsNeverLikelierThanOneThatPeopleDo() {
        Grades grades = lists.words().dictionary().grades(5);
        double mostForAnUnknown = 0;
        double leastForAKnown = 1;
        for (String word : lists.showableGuesses(5)) {
            if (grades.likelihood(word) == Likelihood.OBSCURE) {
                mostForAnUnknown = Math.max(mostForAnUnknown, grades.weight(word));
            } else {
                leastForAKnown = Math.min(leastForAKnown, grades.weight(word));
            }
        }
        assertTrue(mostForAnUnknown < leastForAKnown);
        assertTrue(grades.weight("kefir") > 10 * grades.weight("eyrir"));
        assertTrue(grades.weight("house") > grades.weight("louse"));
    }

    @ParameterizedTest
    @CsvSource({"2, 5.2", "4, 7.4"})
    void followingItSolvesSeveralBoards(int boards, double mostTries) {
        BoardsFollower follower = new BoardsFollower(boards, 10);
        assertEquals(0, follower.lost());
        assertTrue(follower.average() < mostTries, () -> follower.average() + " tries");
    }
}
