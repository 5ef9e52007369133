package terminalwordle.words.direction;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.messages.English;
import terminalwordle.words.Flashcard;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;
import terminalwordle.words.layout.EntryKind;

/** No word here has an article or an accent, unless a test is about those, so only the spelling tells the languages apart. */
class DirectionTest {
    private static final String GERMAN_FIRST = """
            schlafen;sleep
            zwischen;between
            schwach;weak
            brauchen;need
            ziemlich;rather
            gestern;yesterday
            """;

    private static final String PHRASES = """
            Je ne sais pas;I do not know
            Nous avons faim;We are hungry
            Il fait beau;The weather is fine
            Vous avez raison;You are right
            Elle est partie;She has gone
            Je vous en prie;You are welcome
            Tout va bien;All is well
            """;

    private static WordFile file(String text, String language, Optional<String> column) {
        WordFile file = new WordFile("deck", text).wanted(EntryKind.CARDS, column, Optional.empty());
        return WordLists.of(Optional.of(language), Optional.of(file.forItsAuthor()), Optional.empty())
                .answerFile()
                .orElseThrow();
    }

    private static WordFile file(String text, String language) {
        return file(text, language, Optional.empty());
    }

    private static String cards(WordFile file) {
        return file.deck().cards().stream()
                .map(card -> card.written() + ";" + card.clue() + "\n")
                .collect(Collectors.joining());
    }

    private static String turned(String rows) {
        return rows.replaceAll("(.*);(.*)", "$2;$1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Front;Back\n", "word;meaning\n"})
    void theEntriesAreInTheLanguageThatIsLearntAndThePlayerIsAsked(String header) {
        WordFile english = file(header + GERMAN_FIRST, "en");
        assertEquals(turned(GERMAN_FIRST), cards(english));
        assertTrue(english.table().orElseThrow().inDoubt());
        assertEquals(GERMAN_FIRST, cards(file(header + GERMAN_FIRST, "de")));
        assertEquals(GERMAN_FIRST, cards(file(header + turned(GERMAN_FIRST), "de")));
    }

    @Test
    void aLanguageWithoutListsIsKnownNotToBeTheOneThatIsLearnt() {
        String polishFirst = "krzeslo;chair\nwczoraj;yesterday\nszczyt;height\nprzyjaciel;friend\nksiazka;book\n";
        assertEquals(turned(polishFirst), cards(file(polishFirst, "en")));
    }

    @Test
    void learnedWordsAreNotMistakenForAnotherLanguage() {
        String synonyms = "ennui;boredom\nlaconic;short\ndour;gloomy\nverdant;green\nthwart;hinder\nwistful;longing\n";
        assertEquals(synonyms, cards(file(synonyms, "en")));
    }

    @Test
    void aShortWordWithManySensesDoesNotMakeItsColumnForeign() {
        String senses = "a;any\na;one\na;each\na;every\na;some\nI;myself\nabout;roughly\n";
        assertEquals(
                "a",
                file("Word;Definition\n" + senses, "en").deck().cards().get(0).written());
    }

    @Test
    void tooFewRowsProveNothing() {
        String three = GERMAN_FIRST.lines().limit(3).collect(Collectors.joining("\n", "", "\n"));
        assertEquals(three, cards(file(three, "en")));
    }

    @Test
    void aRowTheOtherWayRoundIsTurnedAndToldOf() {
        WordFile file = file(PHRASES + "What do you want;Que voulez-vous\n" + "Bonsoir;Good evening\n", "fr");
        assertEquals(PHRASES + "Que voulez-vous;What do you want\n" + "Bonsoir;Good evening\n", cards(file));
        assertTrue(English.of(file.deck().reading().summary()).contains("Turned round 1 row "));
        assertEquals(
                List.of("‘Que voulez-vous’ is asked, with the clue ‘What do you want’: its row was turned round."),
                file.deck().details().stream().map(English::of).toList());
    }

    @Test
    void articlesSettleAShortRowAndProtectItsNeighbour() {
        String neighbour = "l'assiette;plate\nhall;the court\n";
        assertEquals(
                PHRASES + "le temps;the weather\n" + neighbour,
                cards(file(PHRASES + "the weather;le temps\n" + neighbour, "fr")));
    }

    @Test
    void anExampleIsNotTakenForAWordThatIsSpelledLikeAForeignOne() {
        String rows = "steak;beef;Je veux un steak\nsketch;skit;Il joue un sketch\nshow;spectacle;Nous aimons ce show\n"
                + "week-end;weekend;Vivement le long week-end\nshopping;buying;Elle fait du shopping\n";
        assertTrue(cards(file(rows, "fr")).startsWith("steak;beef\n"));
    }

    @Test
    void longRowsOfPairsAreAllCardsButExamplesAreNot() {
        List<String> pairs = (GERMAN_FIRST + "immer;always\nzwanzig;twenty\nschnell;very fast\n")
                .lines()
                .toList();
        String rows = String.join(";", pairs.subList(0, 5)) + "\n" + String.join(";", pairs.subList(5, 9)) + "\n";
        assertEquals(pairs, cards(file(rows, "de")).lines().toList());

        String examples = ";Ich weiß es nicht;I do not know;Wir sind hier;We are here\n";
        String withExamples = GERMAN_FIRST.replace("\n", examples);
        assertEquals(GERMAN_FIRST, cards(file(withExamples, "de")));
    }

    @Test
    void aPlainRowSettlesTheShortOnesBesideItButNotOneAlone() {
        String single = "soon;vite\n";
        String plain = "What do you want;Que voulez-vous\n";
        assertEquals(PHRASES + single, cards(file(PHRASES + single, "fr")));
        assertEquals(PHRASES + turned(single + plain), cards(file(PHRASES + single + plain, "fr")));
        assertEquals(PHRASES + turned(plain + single), cards(file(PHRASES + plain + single, "fr")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            week-end|weekend
            shopping|shopping
            chef de projet|entrepreneur
            SNCF|TGV operator
            smoking|tuxedo
            happy hour|happy hour, et non pas l'heure heureuse
            Qui est Walt Whitman|Un écrivain du pays
            """)
    void aBorrowedWordOrAnAbbreviationStays(String entry, String clue) {
        List<Flashcard> cards =
                file(PHRASES + entry + ";" + clue + "\n", "fr").deck().cards();
        assertEquals(entry, cards.get(cards.size() - 1).written());
    }

    @Test
    void nothingIsTurnedWhereTheCluesGoOnInAThirdLanguage() {
        String english = GERMAN_FIRST.repeat(25);
        String swedish = "behalten;behålla\nbeliebt;populär\nlernen;lära\nlangsam;långsam\n".repeat(10);
        String deck = english + swedish + "bequem;bekväm\nderjenige;den där personen\n";
        assertFalse(English.of(file(deck, "de").deck().reading().summary()).contains("Turned"));
        assertTrue(cards(file(english + "the knife;das Messer\n", "de")).endsWith("das Messer;the knife\n"));
    }

    @Test
    void aColumnThatThePlayerNamesHoldsEveryEntry() {
        String deck = PHRASES + "What do you want;Que voulez-vous\n";
        WordFile file = file(deck, "fr", Optional.of("1"));
        assertEquals(deck, cards(file));
        assertFalse(English.of(file.deck().reading().summary()).contains("Turned"));
    }
}
