package terminalwordle.words.layout;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.messages.As;
import terminalwordle.messages.English;
import terminalwordle.messages.Problem;
import terminalwordle.words.cells.ColumnChoice;

/** The manual's rules for a table. In the cases, a line ends with ¶ and a tab is →. */
class TableTest {
    private static final Wish CARDS = Wish.of(EntryKind.CARDS);

    private static Layout layout(String text, Wish wish) {
        return Layout.of("deck", text.replace('¶', '\n').replace('→', '\t'), wish);
    }

    private static String cards(String text, Wish wish) {
        List<String> cards = new ArrayList<>();
        layout(text, wish).entries().forEach((entry, clue) -> cards.add(entry + "=" + clue));
        return String.join("¶", cards);
    }

    private static String notice(String text, Layout.Reader reader) {
        return English.of(As.spaced(layout(text, CARDS).read(reader, (entry, clue) -> {})));
    }

    private static Wish in(String language) {
        return language.equals("-") ? CARDS : CARDS.inLanguage(language);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
        oak,"a tree; wood"¶elm,"tall; rare"                     § oak=a tree; wood¶elm=tall; rare
        oak, "n.: a tree" ¶elm, "n.: tall"                      § oak=n.: a tree¶elm=n.: tall
        oak,a tree; wood¶elm,tall; rare                         § oak=a tree; wood¶elm=tall; rare
        oak: a tree; wood¶elm: tall; rare                       § oak=a tree; wood¶elm=tall; rare
        "up - down" - both ways¶elm - tall                      § up - down=both ways¶elm=tall
        SEP=;¶oak|ash;trees¶elm|fir;more trees                  § oak|ash=trees¶elm|fir=more trees
        `#Separator:Pipe¶#HTML:False¶less|<i> &lt;¶more|x;y`    § less=<i> &lt;¶more=x;y
        `#html:true¶#GUID column:1¶qx;oak;<i>tree</i>¶zv;elm;tall` § oak=tree¶elm=tall
        Trees, all¶|Ours|Theirs|¶|:-|-:|¶|a\\|b|_x_|¶Then¶|C|D|¶|-|-|¶|elm|y| § a|b=x¶elm=y
        `# | Ours | Theirs¶--|--|--¶1 | oak | x¶2 | elm | y`    § oak=x¶elm=y
        oak,roble;elm,olmo;                                     § oak=roble¶elm=olmo
        n,oak,roble¶n,elm,olmo¶v,cut,talar¶v,saw,serrar         § oak=roble¶elm=olmo¶cut=talar¶saw=serrar
        oak,tree¶elm,tree¶cod,fish¶eel,fish                     § oak=tree¶elm=tree¶cod=fish¶eel=fish
        French,German,chêne,Eiche¶French,German,orme,Ulme       § chêne=Eiche¶orme=Ulme
        Frage,question¶Ulme,elm                                 § Frage=question¶Ulme=elm
        mot,word¶orme,elm                                       § mot=word¶orme=elm
        Frage,Antwort¶hoch,Ulme                                 § Ulme=hoch
        word_id,Word,Example,Sinn¶a,Ulme,Eine Ulme.,elm¶b,Aal,Ein Aal.,eel § Ulme=elm¶Aal=eel
        lexeme,hits¶oak,30¶elm,20¶ash,10                        § oak=¶elm=¶ash=
        oak 30¶elm 20¶ash 10                                    § oak=¶elm=¶ash=
        oak→→= Eiche¶elm→→= Ulme § oak=Eiche¶elm=Ulme
        eins,1¶zwei,2                                           § eins=1¶zwei=2
        樫,oak¶楡,elm                                            § oak=樫¶elm=楡
        a tall tree with rough and toothed leaves→elm¶a long fish that looks like a snake→eel § elm=a tall tree with rough and toothed leaves¶eel=a long fish that looks like a snake
        oak¶Scots pine¶elm # tall, rare¶ash, fir                § oak=¶Scots pine=¶elm=¶ash=¶fir=
        An {{c1::elm}} is tall.¶An {{c1::eel}} swims.           § elm=An ___ is tall.¶eel=An ___ swims.
        elm→Ulme→An {{c1::elm}} is tall.¶eel→Aal→An {{c1::eel}} swims. § elm=Ulme¶eel=Aal
        """)
    void aFileGivesItsCards(String text, String cards) {
        assertEquals(cards, cards(text, CARDS));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
        Word,Meaning¶elm,Ulme¶eel,Aal                    § -  § 0 § false
        English,German¶elm,Ulme¶eel,Aal                  § de § 1 § false
        die Ulme,elm¶der Aal,eel                         § de § 0 § false
        die Ulme,elm¶der Aal,eel                         § -  § 0 § false
        elm,die Ulme¶eel,der Aal                         § de § 1 § false
        вяз,Ulme¶угорь,Aal                               § de § 1 § false
        elm,a tall tree¶eel,a long fish                  § -  § 0 § false
        olmo,el árbol más alto¶pez,el que nada bien      § es § 0 § false
        Ulme,elm¶Aal,eel                                 § de § 0 § true
        Front,Back¶elm,die Ulme¶eel,der Aal              § de § 0 § true
        die Ulme,Sie ist hoch.,elm¶der Aal,Er ist lang.,eel § de § 0 § true
        Baum,Sinn¶die Ulme,elm¶die Eiche,oak¶die Esche,ash § de § 0 § true
        Word,Sinn¶die Ulme,elm¶der Aal,eel               § de § 0 § true
        New Forest¶Epping¶Sherwood                       § -  § 0 § true
        """)
    void aGuessIsKnownAsOne(String text, String language, int entry, boolean inDoubt) {
        TableReading reading = layout(text, in(language)).table().orElseThrow();
        assertEquals(entry, reading.choice().entry());
        assertEquals(inDoubt, reading.inDoubt());
    }

    @Test
    void aChoiceSettlesEverything() {
        String text = "word,meaning,note\nelm,Ulme,tall";
        Wish choice = CARDS.withChoice(new ColumnChoice(2, OptionalInt.of(0), true));
        assertEquals("note=word¶tall=elm", cards(text, choice));
        assertFalse(layout(text, choice).table().orElseThrow().inDoubt());
        Wish noTitle = CARDS.withChoice(new ColumnChoice(0, OptionalInt.empty(), true));
        assertEquals("New Forest=¶Epping=¶Sherwood=", cards("New Forest¶Epping¶Sherwood", noTitle));
    }

    @Test
    void theClueIsChosenByItsNumberOrItsHeader() {
        String text = "ours,theirs,yours\nelm,Ulme,orme";
        assertEquals("elm=orme", cards(text, CARDS.withColumns(Optional.empty(), Optional.of("Yours"))));
        assertEquals(
                "Ulme=elm¶Aal=eel", cards("elm,Ulme¶eel,Aal", CARDS.withColumns(Optional.empty(), Optional.of("1"))));
        assertThrows(Problem.class, () -> cards(text, CARDS.withColumns(Optional.of("2"), Optional.of("2"))));
        assertThrows(Problem.class, () -> cards(text, CARDS.withColumns(Optional.empty(), Optional.of("4"))));
    }

    @Test
    void aSkippedLineIsQuotedUnlessThatGivesAnAnswerAway() {
        String text = "Round the Ulme¶Deutsch;English¶die Ulme;elm¶Some fish too¶der Aal;eel¶der Hai;shark";
        String rest = " Skipped the header ‘Deutsch, English’. Skipped 1 line without the separator: ‘Some fish too’.";
        assertTrue(notice(text, Layout.Reader.AUTHOR).startsWith("Skipped the title ‘Round the Ulme’." + rest));
        assertTrue(notice(text, Layout.Reader.PLAYER).startsWith("Skipped a title." + rest));
    }

    @Test
    void anAnswerIsKnownInASkippedLineWhateverItsAccentsAndNotes() {
        for (String entry : List.of("die Rüster", "die Ru\u0308ster", "Rüster (sehr selten gesagt)", "RUSTER")) {
            String text = "Round the Rüster¶Deutsch;English¶" + entry + ";elm¶der Aal;eel¶der Hai;shark";
            assertTrue(notice(text, Layout.Reader.PLAYER).startsWith("Skipped a title."), entry);
        }
    }

    @Test
    void quotesMakeATableOfSecretsToo() {
        assertEquals("oak=a; b¶elm=c; d", cards("oak,\"a; b\"¶elm,\"c; d\"", Wish.of(EntryKind.PHRASES)));
    }

    @Test
    void whateverASpreadsheetQuotesComesBackWhole() {
        Random random = new Random(31);
        List<String> signs = List.of(",", ";", "\t", "|", ": ", " - ", "=", "\"", " # ", "\n", "; ");
        for (int round = 0; round < 300; round++) {
            String separator = signs.get(random.nextInt(4));
            String sign = signs.get(random.nextInt(signs.size()));
            StringBuilder text = new StringBuilder();
            List<String> expected = new ArrayList<>();
            for (String entry : List.of("oak", "elm", "ash", "fir").subList(0, 2 + random.nextInt(3))) {
                String clue = "like " + entry + sign + "more" + signs.get(random.nextInt(signs.size())) + "still";
                text.append(entry + separator + "\"" + clue.replace("\"", "\"\"") + "\"\n");
                expected.add(entry + "=" + clue);
            }
            assertEquals(String.join("¶", expected), cards(text.toString(), CARDS), text.toString());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
        English,hint,German¶oak,noun,Eiche¶fell,verb,fällen        § 2 § true
        English,German,Extra¶oak,Eiche,hard¶elm,Ulme,rare          § 1 § true
        Word,Other,Hint¶oak,Eiche,hard¶elm,Ulme,rare               § 2 § true
        Word,Hint,Meaning¶oak,hard,Eiche¶elm,rare,Ulme             § 2 § false
        Word,Other,Clue¶oak,Eiche,hard¶elm,Ulme,rare               § 2 § false
        Word,Hint¶oak,hard¶elm,rare                                § 1 § false
        English,Note,German¶oak,hard,Eiche¶elm,rare,Ulme           § 2 § false
        """)
    void aLanguageBeatsAHintAndOnlyAPlainHeaderSettlesTheClue(String text, int clue, boolean inDoubt) {
        TableReading reading = layout(text, in("en")).table().orElseThrow();
        assertEquals(clue, reading.choice().clue().orElseThrow());
        assertEquals(inDoubt, reading.inDoubt());
    }
}
