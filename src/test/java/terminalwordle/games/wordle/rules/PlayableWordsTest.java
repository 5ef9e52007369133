package terminalwordle.games.wordle.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

class PlayableWordsTest {
    @Test
    void theSolverMayOfferAnAnswerFilesWordsBesideTheDictionarysInAlphabeticalOrder() {
        WordFile answers = new WordFile("answers", "grain");
        WordFile dictionary = new WordFile("dictionary", "slate crane cat");
        WordLists words = WordLists.of(Optional.empty(), Optional.of(answers), Optional.of(dictionary));
        assertEquals(List.of("crane", "grain", "slate"), new PlayableWords(words).showableGuesses(5));
    }
}
