package terminalwordle.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists and tables in the forms that people save them in. */
class WordsCommandTest {
    @TempDir
    Path home;

    private Transcript words(String text, String options) throws IOException {
        return Transcript.piped(home, "words " + Transcript.file(home, text) + " " + options, "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "word,meaning\nclass,a group of pupils\nzebra,a striped horse\napple,a fruit\n",
                "class,\"pupils, as a group\"\nzebra,\"a \"\"striped\"\"\nhorse\"\napple,a red fruit\n",
                "sep=;\r\nWort;Bedeutung\r\nclass;Klasse\r\nzebra;Zebra\r\napple;Apfel\r\n",
                "class\ta group of pupils\nzebra\ta striped horse\napple\ta red fruit",
                "#separator:tab\n#html:true\n<b>class</b>\tpupils\nzebra\thorse\napple\tfruit\n",
                "No,Meaning,Word\n1,pupils,class\n2,horse,zebra\n3,fruit,apple\n",
                "Week 3,,\nWord,Meaning,\nclass,pupils,\nzebra,horse,\napple,fruit,\n",
                "| Word | Meaning |\n|---|---|\n| class | pupils |\n| zebra | horse |\n| apple | fruit |\n",
                "class - a group of pupils\nzebra - a striped horse\napple - a red fruit\n",
                "class: a group of pupils\nzebra: a striped horse\napple: a red fruit\n",
                "Animals,Science\nword,meaning\nclass,pupils\nzebra,horse\napple,fruit\n",
                "```csv\nword,meaning\nclass,pupils\nzebra,horse\napple,fruit\n```\n",
                "class,120\nzebra,7\napple,40\n",
                "Words\nclass\nzebra\napple\n",
                "Our animals and things\n\n1. class\n2. zebra\n3) apple\n",
                "- class\n- zebra\n- apple\n",
                "class,zebra\napple\n",
                "3\nclass/SM\nzebra/MS\napple\n",
                "[\"class\",\n \"zebra\", \"apple\"]",
                "{\"title\": \"Week 3\", \"words\": [\"class\", \"zebra\", \"apple\"]}",
                "[{\"word\":\"class\",\"meaning\":\"pupils\"},{\"word\":\"zebra\"},{\"word\":\"apple\"}]",
                "['class', 'zebra', 'apple']"
            })
    void everyFormGivesItsWordsAlone(String text) throws IOException {
        assertEquals("class\nzebra\napple\n", words(text, "").output());
    }

    @Test
    void aGridIsAllWordsAndSaysWhenItCouldBeATable() throws IOException {
        String grid = "class,clase\nzebra,cebra\n";
        assertEquals("class\nclase\nzebra\ncebra\n", words(grid, "").output());
        assertTrue(words(grid, "").errors().contains("--column 1"));
        assertEquals("clase\ncebra\n", words(grid, "--column 2").output());
        assertEquals("Read 8 words.\n", words("aa,bb,cc,dd\nee,ff,gg,hh\n", "").errors());
    }

    @Test
    void aColumnIsChosenByItsHeaderOrItsNumber() throws IOException {
        String table = "English,Spanish\nclass,clase\nzebra,cebra\n";
        assertEquals("clase\ncebra\n", words(table, "--column spanish").output());
        assertTrue(words(table, "").errors().contains("choose it with --column"));
        words(table, "--column 3").refuses(2, "from 1 to 2");
        words(table, "--column French").refuses(2, "no column has the header ‘French’");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sv", "Swedish"})
    void aHeaderThatNamesTheLanguageGivesTheEntryEvenIfWeHaveNoListsOfIt(String language) throws IOException {
        String table = "English,Swedish\nbear,björn\nsnow,snö\n";
        assertEquals(
                "björn\tbear\nsnö\tsnow\n",
                words(table, "--cards --language " + language).output());
    }

    @Test
    void accentsFoldUnlessALanguageKeepsThem() throws IOException {
        assertEquals(
                new Transcript(
                        0, "ano\nsenor\n", "Read 2 words. Only a to z count here; --language keeps other letters.\n"),
                words("año\nseñor\n", ""));
        assertEquals("año\narbol\n", words("año\nárbol\n", "--language es").output());
        assertEquals("año\narbol\n", words("# language: es\naño\nárbol\n", "").output());
        assertEquals(
                "año\nárbol\n", words("# language: custom\naño\nárbol\n", "").output());
        assertEquals("книга\nёжик\n", words("Книга\nёжик\n", "").output());
        words("学校\n先生\n", "").refuses(1, "cannot stand on a tile");
        words("שלום\n", "").refuses(1, "left to right");
    }

    @Test
    void whatWasSkippedIsExplainedAsText() throws IOException {
        assertEquals(
                "Read 1 word; skipped 2 with other characters.\nSkipped ‘can't’: it has more than the letters a to z.\nSkipped ‘\\x1b[2J’: it has more than the letters a to z.\n",
                words("class\ncan't\n\u001b[2J\n", "").errors());
    }

    @Test
    void aDocumentGetsAdviceOnSavingIt() throws IOException {
        words("PK\u0003\u0004....", "").refuses(1, "Save As");
        words("PK\u0003\u0004..collection.anki21..", "").refuses(1, "ends in .apkg");
        words("{\\rtf1 class}", "").refuses(1, "Plain Text");
        Transcript.piped(home, "words", "").refuses(2, "name the word file");
    }
}
