package terminalwordle.games.wordle.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.notation.WordText;
import terminalwordle.games.wordle.rules.ClueSheet;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.English;
import terminalwordle.words.Language;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

class TakeawayTest {
    static Rating rateLast(String answers, String guesses, WordLists words) {
        List<String> hidden = Text.split(answers, ',');
        Rules rules = new Rules(5, Rules.usualTries(hidden.size()), hidden.size(), Difficulty.NORMAL);
        Wordle game = WordText.replay(Wordle.start(rules, hidden), Text.split(guesses, ' '));
        return new Reviewer(words).judgeOf(game).rateLastGuess(ClueSheet.of(game));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grain | slate stamp | GRAY_AGAIN | S was already gray
            grain | audio avian | YELLOW_UNMOVED | A had been yellow as the 1st letter
            might | crane light fight | ONE_BY_ONE | fitted _IGHT
            watch | snore patch fatly | KNOWN_LETTER | 2nd letter, A, was already green
            grain | brain drain train grail | NO_CHANCE | ‘brain’ had shown that the 5th letter is N. ‘grain’ was the only
            might | crane light pumps might | | Only one word was left
            asset | amuse acres | | gets the same colours
            owner,villa,beard,meter | maser loath muter | | It tried 1 new letter, where
            grain | mamma | DOUBLE_LETTER | A second M
            grain | crate | | Well played
            enact | steak teach enact | | ‘exact’ had a chance of
            kefir | adieu their kefir | | Well played
            kefir | adieu their eyrir | LONG_SHOT | ‘kefir’ had a chance of 9
            goofy | slate crony woody boozy goofy | | would have cut the risk of losing
            crane,light | crank might fuzzy | | ‘crane’
            """)
    void namesWhatThereIsToLearnAndPraisesTheRest(String answers, String guesses, Slip slip, String says) {
        Takeaway lesson = Takeaway.of(rateLast(answers, guesses, WordLists.builtIn()));
        assertEquals(Optional.ofNullable(slip), lesson.slip(), English.of(lesson.sentence(Language.ENGLISH)));
        assertTrue(
                English.of(lesson.sentence(Language.ENGLISH)).contains(says),
                English.of(lesson.sentence(Language.ENGLISH)));
    }

    @Test
    void aWordThatFitsAndIsNotInTheFileIsCalledJustThat() {
        WordLists file = WordLists.of(Optional.empty(), Optional.of(new WordFile("", "goofy grain")), Optional.empty());
        Takeaway lesson = Takeaway.of(rateLast("goofy", "woody boozy", file));
        assertEquals(List.of(new Claim.NotOnTheList(), new Claim.OnlyWordLeft("goofy")), lesson.claims());
    }

    @Test
    void aSureWordOnOneBoardIsTheBestGuessForAll() {
        assertEquals(
                Rating.TOP_SCORE,
                rateLast("crane,light", "nacre caner crane", WordLists.builtIn())
                        .skill());
        Takeaway lesson = Takeaway.of(rateLast("crane,light", "nacre caner mamma", WordLists.builtIn()));
        assertEquals(List.of(new Claim.SureWord("crane", 0)), lesson.claims());
    }
}
