package terminalwordle.engine.statistics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Voice;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;
import terminalwordle.words.Language;

class TallyPerLanguageTest {
    private static final Language GERMAN = Language.named("de");

    private static Entry gameIn(Language language) {
        return new Entry("id", "toy", "2026-03-29", Facts.none().withLanguage(language), "", Entry.Result.WON, 1);
    }

    @Test
    void eachLanguageThatWasPlayedIsCountedApartWithEnglishFirst() {
        TallyPerLanguage tallies = new TallyPerLanguage("toy");
        tallies.add(gameIn(GERMAN));
        tallies.add(gameIn(GERMAN));
        assertEquals(List.of(GERMAN), List.copyOf(tallies.played().keySet()));
        tallies.add(gameIn(Language.ENGLISH));
        assertEquals(
                List.of(Language.ENGLISH, GERMAN), List.copyOf(tallies.played().keySet()));
        assertEquals(
                List.of(1, 2),
                tallies.played().values().stream().map(Tally::played).toList());
    }

    @Test
    void aRowNamesItsLanguageUnlessThatIsEnglish() {
        Message title = As.own("Hangman");
        assertEquals("Hangman", Voice.USUAL.say(TallyPerLanguage.label(title, Language.ENGLISH)));
        assertEquals("Hangman, German", Voice.USUAL.say(TallyPerLanguage.label(title, GERMAN)));
    }
}
