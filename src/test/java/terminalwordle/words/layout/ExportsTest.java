package terminalwordle.words.layout;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static terminalwordle.words.layout.DeckFormsTest.CARDS;
import static terminalwordle.words.layout.DeckFormsTest.cards;
import static terminalwordle.words.layout.DeckFormsTest.notice;

import java.util.List;
import org.junit.jupiter.api.Test;
import terminalwordle.words.Flashcard;
import terminalwordle.words.WordFile;
import terminalwordle.words.cells.FirstLines;

/** What other flashcard programs export besides one plain table. */
class ExportsTest {
    @Test
    void eachOfAnkisNoteTypesMayHaveItsOwnColumns() {
        String export = "#separator:tab\n#html:true\n#notetype column:1\n"
                + "Picture\t<img src=a.jpg>\toak\ta tree with acorns\n"
                + "Picture\t<img src=b.jpg>\tfir\ta tree with cones\n"
                + "Picture\t<img src=c.jpg>\tyew\ta tree with berries\n".repeat(FirstLines.MOST_ROWS)
                + "Spoken\tbrook\t[sound:d.mp3]\ta small stream\n"
                + "Spoken\tpond\t[sound:e.mp3]\ta small lake\n";
        assertTrue(cards(export, CARDS).startsWith("oak=a tree with acorns\n"));
        assertTrue(cards(export, CARDS).endsWith("brook=a small stream\npond=a small lake\n"));
        assertTrue(notice(export).contains("1 note type has its cards in other columns"));
    }

    @Test
    void aCardOfQuizletsOneLineMayHaveLineBreaksOfItsOwn() {
        String export = "el roble,oak;el olmo,elm;la haya,beech;plantar,to plant\n\nplanto\nplantas\n;el pino,pine\n";
        List<String> entries = new WordFile("deck", export)
                .deck().cards().stream().map(Flashcard::written).toList();
        assertEquals(List.of("el roble", "el olmo", "la haya", "plantar", "el pino"), entries);
    }

    @Test
    void ofCrowdAnkisExportOnlyTheNotesAreCards() {
        String export = """
                {"__type__": "Deck", "name": "Trees", "deck_configurations": [{"delays": [1, 10], "font": "Arial"}],
                 "notes": [{"fields": ["die Eiche", "oak"], "guid": "a1"}],
                 "children": [{"notes": [{"fields": ["die Tanne", "fir"], "guid": "b2"}]}]}
                """;
        assertEquals("die Eiche=oak\ndie Tanne=fir\n", cards(export, CARDS));
    }

    @Test
    void anIdThatStartsWithAHashIsNoComment() {
        String export = "#separator:tab\n#guid column:1\n#k8frV2dG2i\toak\ta tree\nq~GwJC.BG3\tfir\ta conifer\n"
                + "# a remark\n#~GwJC.BG4\tyew\tan evergreen\n";
        assertEquals("oak=a tree\nfir=a conifer\nyew=an evergreen\n", cards(export, CARDS));
    }

    @Test
    void aTrainersScoresBesideItsWordsAreNoCards() {
        String json = """
                {"stats": {"attempts": 0, "streak": 3}, "words": {"die Eiche": "oak", "die Tanne": "fir"}}
                """;
        assertEquals("die Eiche=oak\ndie Tanne=fir\n", cards(json, CARDS));
    }

    @Test
    void blankLinesInQuotedCellsMakeNoBlocks() {
        String export = "\"die Eiche\";\"oak\r\n\r\nAn old oak.\"\r\n\"die Tanne\";\"fir\r\n\r\nA tall fir.\"\r\n"
                + "\"die Ulme\";\"elm\r\n\r\nA sick elm.\"\r\n\"die Eibe\";\"yew\r\n\r\nA dark yew.\"\r\n";
        List<String> entries = new WordFile("deck", export)
                .deck().cards().stream().map(Flashcard::written).toList();
        assertEquals(List.of("die Eiche", "die Tanne", "die Ulme", "die Eibe"), entries);
    }
}
