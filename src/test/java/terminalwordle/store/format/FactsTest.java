package terminalwordle.store.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import terminalwordle.words.Language;

class FactsTest {
    @Test
    void factsKeepTheirOrderAndAChangedOneGoesLast() {
        Facts rules = Facts.none().with("length", 5).with("mode", "hard");
        Facts facts = Facts.none().with("versus", true).with(rules);
        assertEquals("versus=true length=5 mode=hard", facts.text());
        assertEquals("versus=true mode=hard length=6", facts.with("length", 6).text());
    }

    @Test
    void aKeyIsNotMistakenForTheEndOfAnother() {
        Facts facts = new Facts("ba=2 a=1");
        assertEquals("1", facts.get("a"));
        assertEquals("2", facts.get("ba"));
        assertEquals("", facts.get("b"));
    }

    @Test
    void everyLanguageButEnglishIsNamed() {
        assertEquals("", Facts.none().withLanguage(Language.ENGLISH).text());
        Facts spanish = Facts.none().withLanguage(Language.named("es"));
        assertEquals("language=es", spanish.text());
        assertEquals(Language.named("es"), spanish.language());
    }

    @Test
    void oddFactsFromAFileAreWrittenBackUnchanged() {
        Facts odd = new Facts(" a=1  loose a=2 ");
        String line = new Entry("id", "kind", "", odd, "", Entry.Result.WON, 1).line();
        assertEquals(line, Entry.parse(line).orElseThrow().line());
    }
}
