package terminalwordle.words.layout;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.messages.English;
import terminalwordle.messages.Problem;
import terminalwordle.words.WordFile;
import terminalwordle.words.cells.ColumnChoice;

/** The forms that people give a deck by hand, and what is said where a reading loses something. */
class DeckFormsTest {
    static final Wish CARDS = Wish.of(EntryKind.CARDS);
    private static final String PAIRS = "el roble=oak\nel olmo=elm, a tree\nla haya=beech\nel pino=pine\n";

    static String cards(String text, Wish wish) {
        List<String> cards = new ArrayList<>();
        Layout.of("deck", text, wish).entries().forEach((entry, clue) -> cards.add(entry + "=" + clue + "\n"));
        return String.join("", cards);
    }

    private static TableReading reading(String text) {
        return Layout.of("deck", text, CARDS).table().orElseThrow();
    }

    static String notice(String text) {
        return English.of(
                new WordFile("deck", text).forItsAuthor().deck().reading().summary());
    }

    private static String refusal(String text) {
        return English.of(assertThrows(Problem.class, () -> notice(text)).sentence());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {" -> ", "=>", " → ", "::", " :: ", "--", " / ", "/////", "~", "   ", "-", "- ", "–", " <-> "})
    void anyRunOfSignsIsASeparator(String separator) {
        assertEquals(PAIRS, cards(PAIRS.replace("=", separator), CARDS));
    }

    @Test
    void pairsAreFoundAmongProseWhichIsCounted() {
        String notes =
                "# Trees\n" + PAIRS.replace("=", " -> ") + "The class saw these trees.\n".repeat(5) + "Lovely.\n";
        assertEquals(PAIRS, cards(notes, CARDS));
        assertTrue(notice(notes).contains("Skipped 6 lines"), notice(notes));
        assertTrue(reading(notes).inDoubt());
    }

    @Test
    void compoundsStayWholeButTheOtherReadingIsOffered() {
        String list = "well-fed\nsea-green\nhalf-time\nice-cold\n";
        assertEquals(list.replace("\n", "=\n"), cards(list, CARDS));
        assertTrue(notice(list).contains("--clue 2"));
        assertEquals(list.replace('-', '='), cards(list, CARDS.withColumns(Optional.empty(), Optional.of("2"))));
    }

    @Test
    void blocksOfTwoLinesAreCardsAndPlainAlternationIsOffered() {
        assertEquals(PAIRS, cards("Some trees\n\n" + PAIRS.replace("\n", "\n\n").replace('=', '\n'), CARDS));
        String alternate = PAIRS.replace('=', '\n');
        assertTrue(notice(alternate).contains("every second line"), notice(alternate));
        assertEquals(
                PAIRS,
                cards(alternate, CARDS.withChoice(reading(alternate).likelier().orElseThrow())));
        assertFalse(Layout.of("deck", "oak\nelm\nash\nfir\n".repeat(3), CARDS)
                .table()
                .isPresent());
    }

    @Test
    void eachTableOfAPageIsReadByItsOwnHeader() {
        String page =
                "|Word|Stem|Rough meanings here|\n|-|-|-|\n|alto|alt|tall|\n\n|Meaning|Forma|Word|\n|-|-|-|\n|oak|el roble|roble|\n";
        assertEquals("alto=tall\nroble=oak\n", cards(page, CARDS));
        assertEquals(
                "tall=alto\noak=roble\n", cards(page, CARDS.withChoice(new ColumnChoice(2, OptionalInt.of(0), false))));
        assertFalse(notice(page).contains("separator"));
    }

    @Test
    void aColumnThatRepeatsTheEntryIsNoClue() {
        assertEquals("roble=oak\nolmo=elm\n", cards("roble\tel roble\toak\nolmo\tolmo\telm", CARDS));
    }

    @Test
    void rowsWithoutAnEntryAndCardsWithoutAClueAreCounted() {
        String deck = "word,meaning\nroble,oak\n,elm\nhaya,\npino,pine\n";
        assertTrue(notice(deck).contains("Skipped 1 row with nothing"), notice(deck));
        assertTrue(notice(deck).contains("1 card has no clue"), notice(deck));
        assertTrue(reading(deck).inDoubt());
        assertFalse(reading("word,meaning\nroble,oak\npino,pine\n").inDoubt());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"Spanish,English\"\n\"roble,oak\"\n\"olmo,elm\"",
                "Word,Meaning\nSpanish,English\nroble,oak\nolmo,elm",
                "Trees,Monday\nSpanish,English\nroble,oak\nolmo,elm",
                "{\"word\": \"roble\", \"meaning\": \"oak\"}\n{\"word\": \"olmo\", \"meaning\": \"elm\"}\n",
                "Mine::Trees\troble\toak\nMine::Woods\tolmo\telm",
                "#html:true\n<div class=tags>A::B</div>roble\troble<hr id=answer>oak\nolmo\tolmo<hr id=answer>elm"
            })
    void whatStandsRoundTheCardsIsNoPartOfThem(String text) {
        assertEquals("roble=oak\nolmo=elm\n", cards(text, CARDS));
    }

    @Test
    void aHeaderAboveAnEmptyColumnIsNoCard() {
        assertEquals("roble=\nolmo=\n", cards("Spanish,English\nroble,\nolmo,\n", CARDS));
    }

    @Test
    void oneRowThatASpreadsheetQuotedWholeIsACard() {
        String deck = "roble,oak\n\"olmo,\"\"elm, a tree\"\"\"\nhaya,beech\n";
        assertEquals("roble=oak\nolmo=elm, a tree\nhaya=beech\n", cards(deck, CARDS));
    }

    @Test
    void aRefusalNamesARemedy() {
        assertTrue(refusal("[\n{\"word\": \"oak\"}\n{\"word\": \"elm\"}\n\n]").contains("broken at line 3"));
        assertTrue(refusal("a1\tb1\na2\tb2").contains("--column"));
        assertTrue(refusal("a1\na2").contains("give each word a line"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'0': {'Wort': 'roble', 'English': 'oak'}, '1': {'Wort': 'olmo', 'English': 'elm'}}",
                "{'roble': ['oak', 'Un roble muy viejo.'], 'olmo': ['elm', 'Un olmo muy alto.']}",
                "{'roble': [{'meaning': 'oak'}], 'olmo': [{'meaning': 'elm'}]}",
                "[{'roble': 'oak'}, {'olmo': 'elm'}]",
                "{'hard': {'roble': 'oak'}, 'soft': {'olmo': 'elm'}}",
                "{'name': 'Trees', 'description': 'Two', 'cards': [{'a': 'roble', 'b': 'oak'}, {'a': 'olmo', 'b': 'elm'}]}",
                "[{'name': 'One', 'words': [{'word': 'roble', 'senses': [{'n': 'x', 'meaning': 'oak'}]}]},"
                        + " {'name': 'Two', 'words': [{'word': 'olmo', 'senses': [{'meaning': 'elm'}]}]}]"
            })
    void jsonOfAnyShapeIsATable(String json) {
        String text = json.replace('\'', '"');
        assertEquals("roble=oak\nolmo=elm\n", cards(text, CARDS));
        assertEquals("oak=roble\nelm=olmo\n", cards(text, CARDS.withColumns(Optional.of("2"), Optional.of("1"))));
    }

    @Test
    void wordsThatAreAlsoHeadingsDoNotMakeAnObjectOneCard() {
        String json =
                "{\"Ulme\": \"elm\", \"Wort\": \"word\", \"Aal\": \"eel\", \"Bedeutung\": \"sense\", \"Hai\": \"shark\"}";
        assertEquals("Ulme=elm\nWort=word\nAal=eel\nBedeutung=sense\nHai=shark\n", cards(json, CARDS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[\"oak\", \"elm\"]", "['oak', 'elm']", "oak\nScots pine\nred elm\nash"})
    void aClueIsNotTakenFromAFileThatHasNone(String list) {
        assertThrows(Problem.class, () -> cards(list, CARDS.withColumns(Optional.empty(), Optional.of("2"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
        oak n. A tree; its wood¶Scots pine n. A conifer        § oak=n. A tree; its wood¶Scots pine=n. A conifer
        oak [əʊk] roble¶red elm /red elm/ olmo rojo            § oak=roble¶red elm=olmo rojo
        oak дуб, дубок¶red elm (красный) вяз¶ash-ясень         § oak=дуб, дубок¶red elm=(красный) вяз¶ash=ясень
        дуб an oak¶старый вяз old elm                          § дуб=an oak¶старый вяз=old elm
        oak#a tree#hard, old¶elm#a tall tree#rare, ill         § oak=a tree¶elm=a tall tree
        oak@roble¶elm@olmo                                     § oak=roble¶elm=olmo
        oak -> roble -> old¶elm -> olmo -> tall                § oak=roble¶elm=olmo
        `"{red oak}>>{roble}"¶"{elm}>>{olmo}"`                 § red oak=roble¶elm=olmo
        oak¶red elm - olmo¶ash¶Firs:¶fir¶yew                   § oak=¶red elm=olmo¶ash=¶fir=¶yew=
        - oak¶¶> roble¶> encina¶¶- elm¶> olmo                  § oak=roble; encina¶elm=olmo
        oak¶  roble¶red elm¶  olmo                             § oak=roble¶red elm=olmo
        oak,roble¶Firs,¶fir,abeto¶Yews¶yew,tejo¶elm,olmo       § oak=roble¶fir=abeto¶yew=tejo¶elm=olmo
        Word,Meaning¶oak,roble¶word,meaning¶elm,olmo           § oak=roble¶elm=olmo
        oak -roble¶elm - olmo¶ash - fresno¶yew - tejo          § oak=roble¶elm=olmo¶ash=fresno¶yew=tejo
        oak;UK əʊk;roble¶ash;UK æʃ;fresno                      § oak=roble¶ash=fresno
        oak;Two oaks fell.;roble¶ash;An ash grew.;fresno       § oak=roble¶ash=fresno
        oak=roble¶(el = the, un = a)¶elm=olmo¶(red) fir=abeto  § oak=roble¶elm=olmo¶(red) fir=abeto
        oak¶(all of these are trees)¶elm¶red fir               § oak=¶elm=¶red fir=
        oak|roble¶elm - olmo¶ash|fresno¶Week 2 - Firs¶yew|tejo § oak=roble¶elm=olmo¶ash=fresno¶yew=tejo
        Trees - Mine¶oak;roble¶elm: olmo¶ash;fresno¶yew;tejo   § oak=roble¶elm=olmo¶ash=fresno¶yew=tejo
        Ulme,die,tall elm¶Aal,der,eel                          § Ulme (die)=tall elm¶Aal (der)=eel
        """)
    void aDeckTypedByHandGivesItsCards(String text, String cards) {
        assertEquals(cards.replace('¶', '\n') + "\n", cards(text.replace('¶', '\n'), CARDS));
    }

    @Test
    void blocksOfThreeLinesAreOfferedAsRows() {
        String blocks = "Trees\n"
                + PAIRS.replace("\n", "\nnone\n-\n").replace('=', '\n').repeat(2);
        assertEquals(
                PAIRS.repeat(2),
                cards(blocks, CARDS.withChoice(reading(blocks).likelier().orElseThrow())));
    }

    @Test
    void aHeaderMayNameAnyLanguage() {
        Wish own = CARDS.inLanguage("custom");
        assertEquals("ek=oak\nalm=elm\n", cards("English,Swedish\noak,ek\nelm,alm", own.learning("swe")));
        assertEquals("tamm=oak\njalakas=elm\n", cards("English,Estonian\noak,tamm\nelm,jalakas", own.learning("et")));
    }

    @Test
    void aNearlyEmptyColumnIsNeitherSideOfTheCards() {
        String rows = "chêne;;Eiche\norme;;Ulme\nfrêne;;Esche\nif;;Eibe\npin;mâchoire;Kiefer\n";
        String cards = "Eiche=chêne\nUlme=orme\nEsche=frêne\nEibe=if\nKiefer=pin\n";
        assertEquals(cards, cards("francais;sens;allemand\n" + rows, CARDS.inLanguage("de")));
        assertEquals(cards, cards("Französisch;Wort;Deutsch\n" + rows, CARDS.inLanguage("de")));
    }

    @Test
    void aDeckIsInDoubtIfMostOfItsCardsHaveNoClue() {
        assertTrue(reading("word,meaning\nroble,oak\nolmo,\nhaya,\n").inDoubt());
        assertFalse(reading("word,meaning\nroble,oak\nolmo,elm\nhaya,\n").inDoubt());
    }

    @Test
    void theAuthorIsToldOfEachSkippedLineUpToALimit() {
        String text = "word,meaning\n,birch\n" + "roble,oak\nolmo,elm\nWe saw them all.\n".repeat(499);
        List<String> told =
                English.of(new WordFile("deck", text).forItsAuthor().deck().details());
        assertEquals("Skipped the line ‘We saw them all.’.", told.get(498));
        assertEquals("Skipped the row with ‘birch’: it has no entry.", told.get(499));
        WordFile longer = new WordFile("deck", text + "So we did.\nAnd left.\n");
        assertEquals(
                "Skipped 2 more lines.",
                English.of(longer.forItsAuthor().deck().details().get(500)));
        assertEquals(List.of(), longer.deck().details());
    }

    @ParameterizedTest
    @ValueSource(strings = {" –\u00A0", "\u00A0- ", "\u202F: ", "\u00A0=\u00A0"})
    void aSpaceThatDoesNotBreakIsASpace(String odd) {
        String usual = odd.replaceAll("[\u00A0\u202F]", " ");
        String deck = PAIRS.repeat(3).replace("=", usual) + "a pesar de" + odd + "in spite of\n";
        assertEquals(PAIRS.repeat(3) + "a pesar de=in spite of\n", cards(deck, CARDS));
    }

    @Test
    void theHintOfAClozeThatHidesItsWholeCellLeadsTheClue() {
        String deck =
                "#separator:tab\n{{c1::rasch::schnell}}\tKomm her!\n{{c1::leise}}\tnicht laut\n{{c1::stets::immer}}\t\n";
        assertEquals("rasch=schnell; Komm her!\nleise=nicht laut\nstets=immer\n", cards(deck, CARDS));
    }

    @Test
    void aDeckOfAnExportThatRunsTheOtherWayIsTurnedRound() {
        String top = "#separator:tab\n#deck column:1\n";
        String trees = PAIRS.replaceAll("(?m)^(.*)=(.*)$", "Trees\t$1\t$2");
        String birds = "el búho=owl\nla garza=heron\nel cisne=swan\nla urraca=magpie\n";
        String export = top + trees + birds.replaceAll("(?m)^(.*)=(.*)$", "Birds\t$2\t$1");
        assertEquals(PAIRS + birds, cards(export, CARDS.inLanguage("es")));
        assertTrue(notice(export).contains("1 deck in it has its sides the other way round, and was turned."));
        assertFalse(notice(top + trees).contains("turned"));
    }

    @Test
    void aCardThatAnkiMadeByTurningAnotherRoundIsSkipped() {
        String forward = "#html:true\nder Ast\tder Ast<hr id=answer>branch\ndie Eiche\tdie Eiche<hr id=answer>oak\n";
        String reverse = "branch<div class=hint>not Zweig</div>\tbranch<hr id=answer>der Ast (m)\n";
        assertEquals("der Ast=branch\ndie Eiche=oak\n", cards(forward + reverse, CARDS));
        assertTrue(notice(forward + reverse).contains("Skipped the cards that are others turned round"));
        assertFalse(notice(forward).contains("turned round"));
        assertEquals("hot=cold\ncold=hot\n", cards("#html:true\nhot\tcold\ncold\thot\n", CARDS));
    }

    @Test
    void aColumnThatIsHeadedAsAnotherLanguageIsNotTheEntry() {
        String deck =
                "Deutsch;Grundform;Past\naufstehen;get up;got up\nsingen;sing;sang\nsehen;see;saw\nwir gehen;we go;we went\n";
        assertEquals(
                "get up=aufstehen\nsing=singen\nsee=sehen\nwe go=wir gehen\n", cards(deck, CARDS.inLanguage("en")));
    }

    @Test
    void verbsWithoutASeparatorAreOfferedCutBeforeTheirInfinitives() {
        String list = "nager to swim\nse lever to get up\ncourir to run\nse taire to keep quiet\n";
        assertEquals(list.replace(" to ", "=to "), cards(list, CARDS.withColumns(Optional.empty(), Optional.of("2"))));
    }

    @Test
    void aListThatIsTranslatedPartByPartIsACardForEachPart() {
        String text =
                "el rey, la reina\tthe king, the queen\nuno, dos, tres\tone, two, three\nel sol/la luna\tsun/moon\n"
                        + "el perro, los perros\tdog, hound\n";
        List<String> cards = new WordFile("deck", text)
                .deck().cards().stream()
                        .map(card -> card.shown() + "=" + card.clue())
                        .toList();
        assertEquals(
                "el rey=the king|la reina=the queen|uno=one|dos=two|tres=three|el sol=sun|la luna=moon"
                        + "|el perro, los perros=dog, hound",
                String.join("|", cards));
        assertTrue(notice(text).contains("3 rows give several cards."));
        assertFalse(
                notice("parler sur/de\tto talk about/discuss\nvoir\tto see\n").contains("several cards"));
    }

    @Test
    void aLineIsOfferedCutBeforeTheArticleOfItsSecondSide() {
        String list = "oak le chêne\nplane tree le platane\nfir le sapin\nyoung oak un jeune chêne\ngreen vert\n";
        assertEquals(
                "oak=le chêne\nplane tree=le platane\nfir=le sapin\nyoung oak=un jeune chêne\ngreen=vert\n",
                cards(list, CARDS.withChoice(new ColumnChoice(0, OptionalInt.of(1), true))));
    }

    @Test
    void pairsAtTheTopOfAListKeepTheirClues() {
        String pairs = "eiche,oak,\ntanne,fir,\nbuche,beech,\nulme,elm,\neibe,yew,\n"
                + "esche,ash,\nbirke,birch,\nlinde,lime,\nkiefer,pine,\nerle,alder,\n";
        String cards = cards(pairs + "pappel\nweide\nahorn\n".repeat(6), CARDS);
        assertTrue(cards.startsWith("eiche=oak\ntanne=fir\n") && cards.endsWith("ahorn=\n"), cards);
    }

    @Test
    void theReadingThatIsOfferedHasNoColumnThatTheQuestionLacks() {
        String blocks = "oak\n\nEiche\nEichbaum, Eichenholz\ntree\n"
                + "a tall fir\n\ndie Tanne\ntree\nan old elm\n\ndie Rüster\ntree\na dark yew\n\ndie Eibe\ntree\n"
                        .repeat(3);
        TableReading reading = reading(blocks);
        assertEquals(3, reading.columns());
        assertTrue(reading.likelier().orElseThrow().clue().orElseThrow() < reading.columns());
    }
}
