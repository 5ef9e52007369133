package terminalwordle.games.wordle.cards;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.cli.Transcript;
import terminalwordle.messages.English;
import terminalwordle.screen.Player;
import terminalwordle.words.Flashcard;
import terminalwordle.words.WordFile;
import terminalwordle.words.alphabet.Alphabet;

/** Cards whose entries are more than a board's letters: long sentences, and phrases with numbers and signs. */
class SentenceCardTest {
    private static final Alphabet ALPHABET = Alphabet.ENGLISH;
    private static final String SENTENCE = "Quand il pleut, nous restons tous à la maison";
    private static final String END = "pleut, nous restons tous à la maison";
    private static final String MEANING = "When it rains we all stay at home";

    @TempDir
    Path home;

    private String deck(String entry, String clue) throws IOException {
        return Transcript.file(home, "word\tmeaning\n" + entry + "\t" + clue + "\n") + " --language fr";
    }

    @Test
    void aLongSentenceGivesItsFirstWordsAndAsksForTheRest() throws IOException {
        String lesson = "lesson " + deck(SENTENCE, MEANING);
        Transcript.piped(home, lesson, END + "\n")
                .says("Clue: Quand il ____ (" + MEANING + ")", "You guessed ‘" + SENTENCE + "’", "1 word in 1 try");
        Player.of(lesson).sees("Quand il ____").type(END + "\r").after(5000).sees("Congratulations");
    }

    @ParameterizedTest
    @ValueSource(strings = {SENTENCE, END, "quand il pleut nous restons tous a\\ la maison"})
    void aLineMayHoldAllOfItWhereAccentsCountToo(String typed) throws IOException {
        Transcript.piped(home, "study " + deck(SENTENCE, MEANING) + " --accents", typed + "\n")
                .says("1 found at once");
    }

    @Test
    void sentencesWithTheSameEndStayApart() {
        String text = "Demain nous restons tous ensemble à la maison\tTomorrow we all stay at home together\n"
                + "Ce soir nous restons tous ensemble à la maison\tTonight we all stay at home together\n";
        List<Flashcard> cards = new WordFile("deck.txt", text).deck().cards();
        assertEquals(2, cards.size());
        assertEquals(cards.get(0).word(), cards.get(1).word());
        assertFalse(new AccentRule(false, cards).countsFor(cards.get(0)));
    }

    @Test
    void itsAuthorIsToldWhatIsAsked() throws IOException {
        Transcript.piped(home, "words --cards " + deck(SENTENCE, MEANING), "").says(SENTENCE + "\t" + MEANING);
        WordFile file = new WordFile("deck.txt", SENTENCE + "\t" + MEANING + "\nle chat\tthe cat\n");
        assertEquals(
                List.of("Of ‘" + SENTENCE + "’, only ‘" + END + "’ is asked."),
                file.forItsAuthor().deck().details().stream().map(English::of).toList());
    }

    @Test
    void theClueThatHangmanShowsGivesNoWordAway() {
        assertEquals(
                MEANING, English.of(Flashcard.of(SENTENCE, MEANING, ALPHABET).clueWithBlanks(ALPHABET)));
    }

    @Test
    void aSentenceHasAReverseButALongDefinitionHasNone() {
        String translation = "Whenever it rains, all of us stay at home together";
        Flashcard reverse = Flashcard.of(SENTENCE, translation + ".", ALPHABET)
                .reversed(ALPHABET)
                .orElseThrow();
        assertEquals("all of us stay at home together.", reverse.asked());
        Flashcard word = Flashcard.of("oak", "a large tree that bears acorns and lives for centuries", ALPHABET);
        assertTrue(word.reversed(ALPHABET).isEmpty());
    }

    @Test
    void aParagraphIsNoCard() {
        assertFalse(
                Flashcard.of("on and ".repeat(25) + "on", "a tale", ALPHABET).fits());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "il a 12 ans|ilaans|__ _ 12 ___",
                "en 1980 déjà|endeja|__ 1980 ____",
                "vers 1980|vers|____ 1980",
                "je fais 38|jefais|__ ____ 38",
                "le CO2|leco|__ __2",
                "sel & poivre|selpoivre|___ & ______",
                "dire « non »|direnon|____ « ___ »",
                "plus de 20 %|plusde|____ __ 20 %"
            })
    void numbersAndSignsStandOnTheBoard(String entry, String letters, String pattern) throws IOException {
        String lesson = "lesson " + deck(entry, "a clue");
        Transcript.piped(home, lesson, letters + "\n").says("Pattern: " + pattern, "1 word in 1 try");
        Transcript.piped(home, lesson, entry + "\n").says("1 word in 1 try");
        Player.of(lesson).type(entry + "\r").after(5000).sees("Congratulations");
    }

    @ParameterizedTest
    @CsvSource({"Unit 3, Food", "Chapter 2.1, At home", "7h30, half past seven", "il a 12 ans, ''", "Verbs:, doing"})
    void aHeadingOrANumberIsNoCard(String entry, String clue) {
        assertFalse(Flashcard.of(entry, clue, ALPHABET).playableIn(ALPHABET));
    }

    @Test
    void noMixOfWordsAndSignsGivesACardThatCannotBePlayed() {
        List<String> pieces = List.of(
                "der ",
                "Hund",
                "a",
                "to go",
                " ",
                " / ",
                "/",
                ", ",
                "; ",
                "(",
                ")",
                "[",
                "]",
                " + ",
                " - ",
                "|",
                "\\",
                "_",
                "**",
                "my",
                "qn",
                "m",
                "12",
                "?",
                ".",
                "¿",
                "🐈",
                "é",
                " up",
                "a rather long run of words ");
        Random random = new Random(1);
        int played = 0;
        for (int round = 0; round < 5000; round++) {
            Flashcard card = Flashcard.of(mixOf(pieces, random), mixOf(pieces, random), ALPHABET);
            if (card.playableIn(ALPHABET) && card.fits()) {
                played++;
                assertEquals(
                        card.word(),
                        Flashcard.restored(card.written(), card.shown(), card.clue(), ALPHABET)
                                .word());
                assertFalse(card.otherSenses(ALPHABET).contains(card.word()));
                card.reversed(ALPHABET).ifPresent(reverse -> assertTrue(reverse.fits()));
            }
        }
        assertTrue(played > 1000, "only " + played + " were played");
    }

    private static String mixOf(List<String> pieces, Random random) {
        return random.ints(1 + random.nextInt(8), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
    }
}
