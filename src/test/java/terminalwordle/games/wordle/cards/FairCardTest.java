package terminalwordle.games.wordle.cards;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.RandomText;
import terminalwordle.base.Dice;
import terminalwordle.cli.Transcript;
import terminalwordle.engine.game.GameId;
import terminalwordle.messages.As;
import terminalwordle.screen.Player;
import terminalwordle.terminal.Key;
import terminalwordle.words.Flashcard;
import terminalwordle.words.Language;
import terminalwordle.words.meanings.Meaning;

class FairCardTest {
    @TempDir
    Path home;

    private String lesson(String rows, String options) throws IOException {
        return ("lesson " + Transcript.file(home, "word,meaning\n" + rows) + " 1 " + options).strip();
    }

    @ParameterizedTest
    @CsvSource({
        "habló, hablo, Mind the accent: ‘ó’.",
        "élève, eleve, Mind the accents: ‘é’ and ‘è’.",
        "élève, éleve, Mind the accent: ‘è’.",
        "hablo, habló, Here ‘o’ has no accent.",
        "cœur, coeur, 'It is written with ‘œ’; without that key, ‘oe’ is fine.'"
    })
    void theVerdictPointsOutWhatWasNotTyped(String entry, String typed, String remark) throws IOException {
        String deck = lesson(entry + ",a clue", "");
        Transcript.piped(home, deck, typed + "\n").says("Congratulations", remark);
        assertTrue(Transcript.piped(home, deck, entry + "\n").output().contains("correctly.\nFound"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"to shut; to seal,cerrar|to seal", "to shut; to fasten,cerrar|to fasten"})
    void anotherSenseOfTheCardCostsNothing(String row, String typed) throws IOException {
        String deck = lesson(row, "");
        Transcript.piped(home, deck, typed + "\nto shut\n").says("That is right too", "1 word in 1 try");
        Player player = Player.of(deck).type(typed + "\r").sees("That is right too");
        player.type("to shut\r").after(5000).sees("1 word in 1 try");
    }

    @Test
    void anotherCardWithTheSameClueCostsNothingInALessonOrInStudy() throws IOException {
        String deck = lesson("sofa,a long seat\nsettee,a long seat", "");
        String typed = "settee\nsofa\nsettee\n";
        Transcript.piped(home, deck, typed).says("That is right too", "2 words in 2 tries");
        String study = deck.replace("lesson ", "study ").replaceAll(" 1$", "");
        Transcript.piped(home, study, typed).says("That is right too", "Studied 2 cards");
    }

    @Test
    void aSpaceIsPassedOverOnACardOfOneWord() throws IOException {
        Transcript.piped(home, lesson("arroz,rice", ""), "el arroz\n").says("Only 5-letter words");
    }

    @Test
    void aSentenceIsTypedWithItsCommaOrWithout() throws IOException {
        String deck = lesson("\"Mal, ¿y tú?\",a reply", "--language es --accents");
        Transcript.piped(home, deck, "mal, ¿y tu/?\n").says("___, ¿_ __?", "1 word in 1 try");
        Player.of(deck).type("mal, y tú\r").after(2000).sees("Congratulations");
        Player.at(home, deck)
                .type("solyt")
                .type("u\r")
                .relaunch(deck)
                .type("malytú\r")
                .after(2000)
                .sees("Congratulations");
    }

    @Test
    void theFullScreenKnowsWhetherTheAccentWasTyped() throws IOException {
        String deck = lesson("habló,he spoke", "--language es");
        Player.of(deck).type("hablo\r").after(2000).sees("Mind the accent");
        Player.of(deck).type("habló\r").after(2000).sees("Congratulations").seesNo("Mind the accent");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '%',
            value = {
                "habló|es|hablo/", "habló|es|HABLÓ", "habló|es|hablo\u0301", "habló|es|hablo'", "añadió|es|a;adio/",
                "añadió|es|an~adio/", "jusqu'à|fr|jusqu'a\\", "l'été|fr|le/te/", "reçu|fr|rec,u", "Noël|fr|noe\"l",
                "Cafés spät|de|cafe/s sp't", "sœur aînée|fr|soeur ai^ne/e", "tiếng|en|tie^/ng", "søster|en|soster"
            })
    void anAccentThatCountsCanBeTypedInBothFrontEnds(String entry, String language, String typed) throws IOException {
        String deck = lesson(entry + ",a clue", "--column 1 --accents --language " + language);
        Transcript.piped(home, deck, typed + "\n").says("Accents count", "1 word in 1 try");
        Player.of(deck).type(typed + "\r").after(2000).sees("Congratulations");
        Player.of(deck + " --drafting").type(typed + "\r").after(2000).sees("Congratulations");
    }

    @Test
    void aWrongAccentIsYellowAndExplainedEvenAfterARestart() throws IOException {
        String deck = lesson("habló,he spoke", "--accents");
        Transcript.piped(home, deck + " --ascii", "ha/blo\n")
                .says(
                        "Á yellow, B green, L green, O yellow",
                        "Letters 2 and 5 are right but for their accents.",
                        "Attempt 2");
        Player.at(home, deck)
                .type("ha/blo\r")
                .relaunch(deck)
                .sees("H Á B L O", "Letters 2 and 5")
                .seesNo("Congratulations");
    }

    @Test
    void twinsCountUnaskedAndLookAlike() throws IOException {
        String shown = Transcript.piped(
                        home, lesson("ou,or\noù,where\nété,summer", "--language fr"), ":pass\n:pass\n:pass\n")
                .output();
        assertTrue(shown.contains("Clue: or\nAccents count"), shown);
        assertTrue(shown.contains("Clue: where\nAccents count"), shown);
        assertTrue(shown.contains("Clue: summer\n\n"), shown);
        assertEquals(
                1,
                shown.lines()
                        .filter(line -> line.startsWith("Accents"))
                        .distinct()
                        .count());
    }

    @Test
    void aListenerIsNotGivenTheAccentAndHearsItsName() throws IOException {
        String deck = lesson("habló,he spoke", "--accents --spoken");
        String heard = Transcript.typed(home, deck, "hablo\n:board\n")
                .says("slash for acute", "place 5 is O")
                .output();
        assertFalse(heard.contains("ó"), heard);
        Transcript.typed(home, deck, ":hint\n").says("The 5th letter is O with an acute accent.");
    }

    @Test
    void notKnowingShowsTheEntryAsWrittenAndCountsAsAMiss() throws IOException {
        String deck = lesson("aider qn,to help", "--language fr");
        Transcript.piped(home, deck, ":pass\naider\n").says("The word was ‘aider qn’", "1 try, 1 miss");
        Player.of(deck).sees("F3 don't know").press(Key.F3).sees("The word was ‘aider qn’");
        Player.of("1898").seesNo("F3").press(Key.F3).seesNo("The word was");
    }

    @Test
    void hintedLettersStayAndTheSummaryMarksTheirCard() throws IOException {
        String deck = lesson("ice cap,it covers a pole", "");
        Player.of(deck)
                .press(Key.F2)
                .press(Key.F2)
                .type("zzzzzz\r")
                .after(2000)
                .type("z")
                .sees("Z c");
        Transcript.typed(home, deck, ":hint\nzzzzzz\nicecap\n")
                .says("Pattern: i__ ___\nAttempt 1", "Pattern: i__ ___\nAttempt 2", "2 tries, 1 hint  [hinted]");
    }

    @Test
    void aCardWithoutAClueGetsOurMeaning() throws IOException {
        String file = Transcript.file(home, "chess\n");
        String meaning = Meaning.of("chess").orElseThrow().text();
        Transcript.piped(home, "lesson " + file, "").says("Clue: " + meaning);
        assertFalse(Transcript.piped(home, "words --cards " + file, "").output().contains(meaning));
    }

    @Test
    void noNoticeOrClueCoversTheBoardAtAnySize() throws IOException {
        String deck = lesson("qqqq," + "a long story ".repeat(20), "--accents --ascii");
        for (int columns = 30; columns <= 110; columns += 20) {
            for (int height = 12; height <= 32; height++) {
                Player player = withALongNotice(deck).resize(columns, height).sees("Clue", "Dropped");
                String text = player.text();
                long outlined = text.lines()
                        .filter(line -> line.contains("|   ||   ||   ||   |"))
                        .count();
                long dotted =
                        text.lines().filter(line -> line.contains(".  .  .  .")).count();
                assertEquals(6, outlined + dotted, text);
                assertTrue(text.contains("Z") && text.contains("Q"), text);
            }
        }
        withALongNotice(deck).resize(80, 24).sees("the end");
        withALongNotice(deck).resize(40, 12).seesNo("the end").type("?").sees("the end");
    }

    private static Player withALongNotice(String deck) {
        Player player = Player.of(deck);
        player.session().notices().add(As.own("Dropped " + "one more line, ".repeat(15) + "the end"));
        return player.resize(100, 40);
    }

    @Test
    void aStoredGoReplaysAsItWasPlayed() {
        Dice dice = new Dice(31);
        Language french = Language.named("fr");
        GameId id = GameId.counted("go");
        for (int round = 0; round < 300; round++) {
            String entry = RandomText.word(dice, "eéèuù", 2);
            Flashcard card = Flashcard.of(entry, "", french.alphabet());
            boolean strict = dice.below(2) == 0;
            CardGo go = CardGo.start(id, card, french, new AccentRule(strict, List.of(card)));
            while (!go.over()) {
                String typed = RandomText.word(dice, "eéèuù", 2);
                String plain = typed.replaceAll("[éè]", "e").replace('ù', 'u');
                go = go.withGuess(plain, typed);
                assertEquals(strict ? typed.equals(entry) : plain.equals(card.word()), go.found());
            }
            CardGo restored = CardGo.restore(id, card, french, go.moves());
            assertEquals(go.puzzle(), restored.puzzle());
            assertEquals(go.typed(), restored.typed());
        }
    }

    @ParameterizedTest
    @CsvSource({"Garten (der), der Garten", "mudar(se), mudarse"})
    void aWordTypedWithItsBracketCostsNothing(String entry, String typed) throws IOException {
        Transcript.piped(home, lesson(entry + ",a clue", ""), typed + "\n").says("That is right too");
    }

    @ParameterizedTest
    @CsvSource({"die Milch, Milch", "l'eau, eau", "to queue, queue"})
    void aWordWithoutItsArticleIsToldWhatItLacks(String entry, String typed) throws IOException {
        String deck = lesson(entry + ",a clue", "");
        Transcript.piped(home, deck, typed + "\n" + entry + "\n")
                .says("type the word before it too", "1 word in 1 try");
        Player player = Player.of(deck).type(typed + "\r").sees("type the word before it too");
        player.type(entry + "\r").after(5000).sees("1 word in 1 try");
    }

    @Test
    void theStartOfAnEntryThatIsTypedWholeStaysInItsRow() throws IOException {
        Player player = Player.of(lesson("thé vert/noir,green/black tea", "")).type("the vert\r");
        player.sees("right so far").type("noir\r").after(5000).sees("1 word in 1 try");
    }
}
