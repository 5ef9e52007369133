package terminalwordle.words.layout;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static terminalwordle.words.layout.DeckFormsTest.CARDS;
import static terminalwordle.words.layout.DeckFormsTest.cards;

import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.lines.RankedLines;

/** Programs keep scores, ranks, dates and ids beside their cards. None of these is a side of one. */
class ProgramsDecksTest {
    private static final String PAIRS = "roble=oak; holm\nolmo=elm\n";

    private static String twelveLines(IntFunction<String> line) {
        return IntStream.rangeClosed(1, 12).mapToObj(line).collect(Collectors.joining("\n"));
    }

    @Test
    void aScoreMayStandBesideTheMeanings() {
        assertEquals(PAIRS, cards("{\"roble\": [0, [\"oak\", \"holm\"]], \"olmo\": [3, [\"elm\"]]}", CARDS));
    }

    @Test
    void keysThatRunTheirWordsTogetherStillMarkACard() {
        String card = "{\"spanishWord\": \"%s\", \"senses\": [%s], \"decoys\": [[\"1\", \"2\"], [\"3\"]]}";
        String json =
                "[" + card.formatted("roble", "\"oak\", \"holm\"") + ", " + card.formatted("olmo", "\"elm\"") + "]";
        assertEquals(PAIRS, cards(json, CARDS));
    }

    @Test
    void aSettingWithTheSeparatorIsNotTheFirstRow() {
        String deck = "[mode: nouns]\n[delimiter: ;]\nfa;jelentés\nroble;oak\nolmo;elm\n";
        Wish firstIsAHeader = CARDS.withChoice(new ColumnChoice(0, OptionalInt.of(1), false));
        assertEquals("roble=oak\nolmo=elm\n", cards(deck, firstIsAHeader));
    }

    @Test
    void aTimeStampIsNoClue() {
        String rows = "roble\tMay 3, 2024 08:50:45 AM\toak; holm\nolmo\tJune 9, 2024 11:02:00 PM\telm\n";
        assertEquals(PAIRS, cards(rows, CARDS));
    }

    @Test
    void aNoteDoesNotStandInForAMissingMeaning() {
        String rows = "word,meaning,en_note\nroble,oak,\nolmo,,formal\nhaya,beech,\n";
        assertEquals("roble=oak\nolmo=\nhaya=beech\n", cards(rows, CARDS));
    }

    @Test
    void theIdsAtTheEndOfAnExportAreNotOffered() {
        String export = "#separator:tab\n#deck column:3\nroble\toak\t17\nolmo\telm\t17\n";
        assertEquals(2, Layout.of("deck", export, CARDS).table().orElseThrow().columns());
    }

    @Test
    void onlyNumbersThatCountPairsUpAreRanks() {
        assertEquals(twelveLines(rank -> "con with"), RankedLines.unranked(twelveLines(rank -> rank + " con with")));
        String numerals = twelveLines(number -> number + " doce");
        assertEquals(numerals, RankedLines.unranked(numerals));
        String amounts = twelveLines(number -> 2 * number + " tazas - cups");
        assertEquals(amounts, RankedLines.unranked(amounts));
    }
}
