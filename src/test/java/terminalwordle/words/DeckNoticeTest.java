package terminalwordle.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import terminalwordle.messages.English;
import terminalwordle.messages.Message;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.layout.Layout;

/** What the notice and the listing tell of the cards that are not as their file has them. */
class DeckNoticeTest {
    private static List<String> sides(Deck deck) {
        return deck.cards().stream()
                .map(card -> card.written() + "=" + card.clue())
                .toList();
    }

    @Test
    void theNoticeCountsCutsAndMergesAndQuotesOnlyToTheAuthor() {
        WordFile file = new WordFile("deck.tsv", "sal f.\tsalt\nsal\tleave\nrana (animal)\tfrog\npan\tbread\n");
        String notice = English.of(file.deck().reading().summary());
        assertTrue(
                notice.endsWith("not played just as written; see wordle words FILE --cards. Merged 1 repeated entry."),
                notice);
        String forTheAuthor = English.of(file.forItsAuthor().deck().reading().summary());
        assertTrue(forTheAuthor.contains("In 2 entries, a note or notation is not asked."), forTheAuthor);
        assertEquals(List.of(), file.deck().details());
        assertEquals(
                List.of(
                        "‘rana (animal)’ is played as ‘rana’.",
                        "‘sal f.’ is played as ‘sal’.",
                        "‘sal’ is played as ‘sal’, on one card with ‘sal f.’."),
                file.forItsAuthor().deck().details().stream().map(English::of).toList());
    }

    @Test
    void anEntryThatMayStillHaveANoteIsCountedAndNamedToTheAuthor() {
        String text =
                "oui, merci\tyes, thanks\nthé vert/noir\tgreen/black tea\nne ... pas\tnot\nJe suis ...\tI am\npain\tbread\n";
        WordFile file = new WordFile("deck.tsv", text);
        String notice = English.of(file.forItsAuthor().deck().reading().summary());
        assertTrue(notice.contains("3 entries with a comma, colon, slash or gap must be typed whole."), notice);
        assertEquals(List.of(), file.deck().details());
        assertEquals(
                List.of(
                        "‘oui, merci’ must be typed whole.",
                        "‘thé vert/noir’ must be typed whole.",
                        "‘ne ... pas’ must be typed whole.",
                        "If part of such an entry is only a note or another choice, put that part in brackets."),
                English.of(file.forItsAuthor().deck().details()));
    }

    @Test
    void aRowWithExtraCellsIsCountedAndNamedToTheAuthor() {
        WordFile file = new WordFile("deck.csv", "le pain,bread\nvif,vive,lively\nle sel,salt,\nle lait,milk\n");
        String notice = English.of(file.deck().reading().summary());
        assertTrue(notice.contains("In 1 row, extra cells went into the clue."), notice);
        assertEquals(
                "The row ‘vif, vive, lively’ has extra cells, which went into its clue.",
                English.of(file.forItsAuthor().deck().details().get(0)));
    }

    @Test
    void aSentenceIsNotCutAtItsFirstComma() {
        String text = "le pain, bread\nle sel, salt\nle lait, milk\nNon, il dort. No, he sleeps.\nOui, yes.\n";
        Deck deck = new WordFile("deck.txt", text).deck();
        assertEquals(List.of("le pain=bread", "le sel=salt", "le lait=milk", "Oui=yes."), sides(deck));
        String notice = English.of(deck.reading().summary());
        assertTrue(notice.contains("Skipped 1 line without the separator"), notice);
    }

    @Test
    void aClueThatAMergedCardHasNoRoomForIsCounted() {
        Deck.Builder cards = new Deck.Builder(Alphabet.ENGLISH, Layout.Reader.AUTHOR);
        cards.add("cat", "a pet ".repeat(49));
        cards.add("cat", "a whip with nine tails");
        String notice = English.of(cards.build("deck", List.of()).reading().summary());
        assertTrue(notice.contains("Merged cards have no room for all of 1 clue."), notice);
    }

    @Test
    void theListOfCutsHasALimitAndCountsTheRest() {
        Deck.Builder cards = new Deck.Builder(Alphabet.ENGLISH, Layout.Reader.AUTHOR);
        for (int row = 0; row < 503; row++) {
            cards.add("cat (" + row + ")", "pet");
        }
        List<Message> details = cards.build("deck", List.of()).details();
        assertEquals(501, details.size());
        assertEquals("Those are the 500 largest losses; 3 more are not listed.", English.of(details.get(500)));
    }

    @Test
    void aLooseAccentIsAnApostropheAndALabelHidesNoOtherForm() {
        assertEquals(
                "what's up", Flashcard.of("what`s up", "", Alphabet.ENGLISH).shape());
        assertTrue(Flashcard.of("mudar(se) (v)", "move", Alphabet.ENGLISH)
                .otherSenses(Alphabet.ENGLISH)
                .contains("mudarse"));
    }

    @Test
    void anEntryWithAColonIsNamedToTheAuthor() {
        WordFile file = new WordFile("deck", "vez: a veces\tsometimes\npan\tbread\nsal\tsalt\n").forItsAuthor();
        assertEquals(
                "‘vez: a veces’ must be typed whole.",
                English.of(file.deck().details().get(0)));
    }

    @Test
    void aStrayCharacterIsNamed() {
        // The first letter of the first entry is Cyrillic.
        Deck deck = new WordFile("deck", "\u0441osa\tthing\nдом\thouse\npan\tbread\nsal\tsalt\n").deck();
        assertEquals(
                List.of(
                        "Skipped ‘\u0441osa’: its ‘\u0441’ is none of the letters a to z.",
                        "Skipped ‘дом’: it is no word or phrase in the letters a to z."),
                deck.skipped().stream().map(English::of).toList());
    }

    @Test
    void aClueThatWasJoinedWholeIsNotSaidToBeLost() {
        WordFile file = new WordFile("deck", "sal\tsalt (fine\nsal\tsalt (fine)\npan\tbread\n").forItsAuthor();
        assertEquals(List.of(), file.deck().details());
    }

    @Test
    void aSoundIsNoClueAndTheOtherGenderIsRightToo() {
        assertEquals("", Flashcard.of("hat", "[hæt]", Alphabet.ENGLISH).clue());
        Flashcard teacher = Flashcard.of("el (la) director(a)", "head", Alphabet.ENGLISH);
        assertEquals(List.of("ladirectora"), teacher.otherSenses(Alphabet.ENGLISH));
        Flashcard car = Flashcard.of("der Wagen = das Auto", "car", Alphabet.ENGLISH);
        assertTrue(car.otherSenses(Alphabet.ENGLISH).contains("dasauto"));
    }
}
