package terminalwordle.words.markdown;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.messages.As;
import terminalwordle.messages.English;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.layout.EntryKind;
import terminalwordle.words.layout.Layout;
import terminalwordle.words.layout.Wish;

/** Study notes give their cards and nothing else. In the cases, a line ends with ¶. */
class PageTest {
    private static final Wish CARDS = Wish.of(EntryKind.CARDS);
    private static final String TABLE = "|Word|Meaning|¶|-|-|¶|roble|oak|¶";
    private static final String MIXED = "# Trees¶We saw these: all of them.¶## Tall¶" + TABLE
            + "## Short¶- tejo - yew¶¶haya¶: beech¶## olmo¶elm¶## Tips¶Learn a few each day.";

    private static String cards(String name, String text, Wish wish) {
        List<String> cards = new ArrayList<>();
        Layout.of(name, text.replace('¶', '\n'), wish)
                .entries()
                .forEach((entry, clue) -> cards.add(entry + "=" + clue));
        return String.join("¶", cards);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---¶title: Trees¶tags: mine¶---¶- roble - oak¶```¶x - y¶```¶<!--¶a - b¶-->¶* `olmo`: _elm_",
                "1. **roble** oak¶2. *olmo* (elm)¶¶Source: https://example.org/trees",
                "- [ ] 🌳 [[roble]] → oak¶- [x] __olmo__ — elm¶- [More trees](more.md) - for next week",
                "roble¶: oak¶¶olmo¶¶: elm",
                "- ```roble``` - oak¶- ``olmo`` - elm",
                "- [**roble**](https://example.org/roble): oak¶- **olmo**: elm",
                "- Q1: roble - oak¶- Q2: olmo - elm",
                "# Trees¶- roble **oak**¶- olmo **elm**",
                "# Trees¶## roble¶/ˈroβle/¶¶oak¶¶> Un roble viejo.¶## olmo¶*noun*¶¶elm",
                "### 1. roble¶- **Example**: Un roble.¶- **Meaning**: oak¶### 2. olmo¶- Example: Un olmo.¶- Meaning: elm",
                "## roble¶### Meaning¶oak¶### Example¶Un roble.¶## olmo¶### Meaning¶elm¶### Example¶Un olmo.",
                "1. **roble**¶   - Meaning: oak¶   - Plural: robles¶2. **olmo**¶   - Meaning: elm",
                "### roble - oak¶Un roble muy viejo.¶### olmo - elm",
                "|Word|Meaning|¶|-|-|¶|**Singular**|**Singular**|¶|roble|oak|¶|olmo|elm|",
                "**roble**¶oak¶¶**olmo**¶elm",
                "- roble - oak¶  - Example: Un roble.¶  > see - this¶- olmo - elm¶  - Example: Un olmo.",
                "- Árboles (Trees)¶  - roble (oak)¶  - olmo (elm)",
                "## Trees¶Here are two.¶- Spanish - English¶- roble - oak¶- olmo - elm¶## Tips¶Read them aloud.",
                "Trees¶=====¶¶roble - oak¶olmo - elm",
                "---¶title: Trees¶---¶# Trees¶- **roble**;oak¶- **olmo**;elm",
                "<h2>Trees</h2><table><tr><th>Word</th><th>Meaning</th></tr>¶<tr>¶<td>roble</td>¶<td>oak</td></tr>"
                        + "<tr><td>olmo</td><td>elm</td></tr></table>",
                "|Person|Now|Then|¶|-|-|-|¶|yo|soy|fui|¶¶" + TABLE + "## More¶|olmo|elm|"
            })
    void eachFormGivesTheSameCards(String page) {
        assertEquals("roble=oak¶olmo=elm", cards("notes.md", page, CARDS));
    }

    @Test
    void formsMayBeMixedAndAllFollowThePlayersChoice() {
        assertEquals("roble=oak¶tejo=yew¶haya=beech¶olmo=elm", cards("notes", MIXED, CARDS));
        String swapped = "oak=roble¶yew=tejo¶beech=haya¶elm=olmo";
        assertEquals(swapped, cards("notes", MIXED, CARDS.withChoice(new ColumnChoice(1, OptionalInt.of(0), false))));
        assertEquals(swapped, cards("notes", MIXED, CARDS.withColumns(Optional.of("Meaning"), Optional.empty())));
    }

    @Test
    void gamesTakeOnlyTheTables() {
        assertEquals("roble=oak", cards("notes.md", MIXED, Wish.of(EntryKind.PHRASES)));
        assertEquals("roble=", cards("notes.md", MIXED, Wish.of(EntryKind.WORDS)));
    }

    @Test
    void whatIsSkippedIsQuoted() {
        Layout layout = Layout.of("notes", MIXED.replace('¶', '\n'), CARDS);
        String notice = English.of(As.spaced(layout.read(Layout.Reader.AUTHOR, (entry, clue) -> {})));
        assertTrue(notice.contains("‘We saw these: all of them.’, ‘Tips’, ‘Learn a few each day.’"), notice);
    }

    @Test
    void headingsWithCapitalsAreCardsWhereMostAre() {
        assertEquals("Ulme=elm¶Aal=eel", cards("notes.md", "# Words¶## Ulme¶elm¶## Aal¶eel", CARDS));
    }

    @Test
    void aMeaningMayHaveSignsInIt() {
        assertEquals("roble=oak: a tree¶olmo=elm", cards("notes.md", "## roble¶oak: a tree¶## olmo¶elm", CARDS));
        assertEquals("ash /elm=fresno / olmo", cards("notes.md", "- ash /elm (fresno / olmo)", CARDS));
    }

    @Test
    void aBareListStaysOneWithoutItsProse() {
        String page = "# Trees¶Learn these by Monday.¶- *Ulme* (die)¶- Eiche¶- Esche (-n)";
        assertEquals("Ulme (die)=¶Eiche=¶Esche (-n)=", cards("notes.md", page, CARDS));
    }

    @Test
    void aCommentDoesNotMakeASpreadsheetAPage() {
        assertEquals("roble=oak: hard¶olmo=elm", cards("deck", "## One¶roble,oak: hard¶## Two¶olmo,elm", CARDS));
    }

    @Test
    void noMixOfMarksGivesMoreCardsThanLines() {
        List<String> pieces = List.of(
                "¶", "¶", "¶", "# ", "## ", "- ", "  ", "> ", ": ", "|", "|-|", "**", "---", "```", "(", ")", "oak",
                "Elm", "Meaning", " - ", "<tr>", "</tr>", "1. ", "[", "]");
        Random random = new Random(31);
        for (int round = 0; round < 1000; round++) {
            StringBuilder page = new StringBuilder("¶");
            random.ints(random.nextInt(30), 0, pieces.size()).forEach(index -> page.append(pieces.get(index)));
            String text = page.toString().replace('¶', '\n');
            Layout.of("notes.md", text, CARDS).read(Layout.Reader.PLAYER, (entry, clue) -> {});
            assertTrue(Page.of(text).cards().rows().size() <= text.lines().count(), text);
        }
    }

    @Test
    void aWordThatLooksLikeALabelCostsNoOtherCard() {
        String page = "# French¶## Adjectives¶- **sale**: dirty¶- **la machine à remonter le temps**: time machine¶"
                + "## De¶- **de**: of, from¶- **je viens**: I come";
        assertEquals(
                "sale=dirty¶la machine à remonter le temps=time machine¶de=of, from¶je viens=I come",
                cards("deck.md", page, CARDS));
    }

    @Test
    void aLabelThatRecursMakesNoMeaningOfAWholeChapter() {
        String words = "- **chêne**: oak¶".repeat(9);
        String page = "## Here¶" + words + "- **anglais**: English¶## There¶" + words + "- **anglais**: English";
        assertEquals(18, cards("deck.md", page, CARDS).split("chêne=oak", -1).length - 1);
    }

    @Test
    void aFencedListOfPairsIsCardsUnlessItNamesALanguageOfPrograms() {
        String pairs = "roble - oak¶olmo - elm¶haya - beech¶tejo - yew¶";
        String after = "```¶- pino - pine";
        assertEquals(
                "roble=oak¶olmo=elm¶haya=beech¶tejo=yew¶pino=pine",
                cards("deck.md", "# Trees¶```¶" + pairs + after, CARDS));
        assertEquals("pino=pine", cards("deck.md", "# Trees¶```python¶" + pairs + after, CARDS));
    }

    @Test
    void noSignPartsALineWhoseSidesHaveTheirOwnStyles() {
        String page = "* **roble** `oak` un roble - an oak¶* **olmo** `elm -> tall`";
        assertEquals("roble=oak; un roble - an oak¶olmo=elm -> tall", cards("notes.md", page, CARDS));
    }

    @Test
    void aWordThatLooksLikeALabelIsACardInLongLists() {
        String list = "- comment: how¶"
                + "- un: one¶- deux: two¶- trois: three¶- chat: cat¶- chien: dog¶- lit: bed¶- eau: water¶- feu: fire¶";
        String cards = cards("notes.md", "## Monday¶" + list + "## Tuesday¶" + list, CARDS);
        assertEquals(2, cards.split("comment=how", -1).length - 1, cards);
    }

    @Test
    void aPageOfOnlyIndentedMeaningsMayHaveLongEntries() {
        String page = "Hay un roble en el jardín.¶  There is an oak.¶¶Roble.¶  Oak.¶¶Olmo.¶  Elm.";
        assertEquals(
                "Hay un roble en el jardín.=There is an oak.¶Roble.=Oak.¶Olmo.=Elm.", cards("notes.md", page, CARDS));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "| |ser|¶|-|-|¶|yo|soy|¶|tú|eres|¶",
                "|Person|Singular|Pl|¶|-|-|-|¶|1st|yo|nosotros|¶|2nd|tú|vosotros|¶"
            })
    void aTableOfFormsGivesNoCardsUnlessThePageHasNoOthers(String table) {
        assertEquals("roble=oak¶olmo=elm", cards("notes.md", table + "¶- roble - oak¶- olmo - elm", CARDS));
        assertTrue(cards("notes.md", table, CARDS).contains("yo"));
    }

    @Test
    void pronounsWithTheirMeaningsAreCards() {
        assertEquals(
                "yo=I¶tú=you¶roble=oak", cards("notes.md", "| |English|¶|-|-|¶|yo|I|¶|tú|you|¶¶- roble - oak", CARDS));
    }
}
