package terminalwordle.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.messages.English;
import terminalwordle.store.disk.TextFiles;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.layout.Layout;

class FlashcardTest {
    private static final Alphabet ALPHABET = Alphabet.ENGLISH;

    @TempDir
    Path folder;

    private static List<String> sides(Deck deck) {
        return deck.cards().stream()
                .map(card -> card.written() + "=" + card.clue())
                .toList();
    }

    private static String blanked(String entry, String clue) {
        return English.of(Flashcard.of(entry, clue, ALPHABET).clueWithBlanks(ALPHABET));
    }

    @Test
    void aCardShowsTheNotationThatItDoesNotAsk() {
        assertEquals(
                new Flashcard("Saluer", "", "saluer", "saluer", "to greet", "Saluer qn (fam.)"),
                Flashcard.of("Saluer  qn (fam.)", "to greet", ALPHABET));
    }

    @Test
    void aStoredCardKeepsTheLettersThatAnEarlierReleaseAsked() {
        assertEquals(
                "saluerqn",
                Flashcard.restored("saluer qn", "saluer qn", "", ALPHABET).word());
        assertEquals(
                "altoa", Flashcard.restored("alto/a", "alto/a", "", ALPHABET).word());
    }

    @Test
    void onlyAClueOfFourWordsIsBlanked() {
        assertEquals("hotel", blanked("hotel", "hotel"));
        assertEquals("an up-to-date hotel", blanked("hotel", "an up-to-date hotel"));
        assertEquals("a _____ with rooms", blanked("hotel", "a hotel with rooms"));
    }

    @Test
    void aClozesGapIsHeardAsABlank() {
        Flashcard card = Flashcard.of("step", "____ by step", ALPHABET);
        assertEquals("blank by blank", English.spoken(card.clueWithBlanks(ALPHABET)));
    }

    @Test
    void aReverseAsksTheFirstSense() {
        String text = "coche m.\tcar (Spain), motor coach\nbanco\t1. bank 2. bench\nsaludar\tto greet sb\n"
                + "cien\t100\nleche\tWell, cows give ____.\nclaro\tYes, of course!\n";
        List<String> reverses = new WordFile("deck.tsv", text)
                .deck().cards().stream()
                        .flatMap(card -> card.reversed(ALPHABET).stream())
                        .map(card -> card.written() + "=" + card.clue())
                        .toList();
        assertEquals(List.of("car=coche m.", "bank=banco", "to greet=saludar", "Yes, of course!=claro"), reverses);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '"', textBlock = """
            Mal, ¿y ella? (informal) = Mal, ¿y ella?
            Ja, bitte. = Ja, bitte.
            Oui (fam.), merci ! = Oui, merci !
            ready, willing and able = ready, willing and able
            Hi!, Hello! = Hi!, Hello!
            der Hund, die Hunde = der Hund
            laufen, ist gelaufen = laufen
            to shut, to close = to shut
            big house, large house = big house, large house
            the more, the merrier = the more, the merrier
            bergauf, bergab = bergauf, bergab
            Ich glaube, dass ... = Ich glaube, dass ...
            das Dach, ¨-er = das Dach
            Hund, der = Hund
            por fin, = por fin
            sing, sang, has sung = sing
            lex, legis f. = lex
            pens, books etc. = pens, books etc.
            zeta (SEH-tah) like the th of thin = zeta
            pi (pee) p in spin = pi
            to be (very) fond of = to be fond of
            casa (f) de campo = casa de campo
            take [teɪk] off = take off
            keep (all) it in mind = keep it in mind
            (Haus)tür = Haustür
            colo(u)r = colour
            (sich) beeilen = sich beeilen
            (to) hurry = hurry
            pedir(le (a él)) (algo) = pedir
            I live in _____ . = I live in ...
            """)
    void aSentenceKeepsItsCommaAndANoteIsCut(String entry, String played) {
        Flashcard card = Flashcard.of(entry, "", ALPHABET);
        assertEquals(played, card.written());
        assertTrue(card.playableIn(ALPHABET));
        assertEquals(card, Flashcard.restored(card.written(), card.shown(), "", ALPHABET));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            take/have a bath = haveabath = true
            green/black tea = blacktea = true
            green/black tea = greentea = true
            green/black tea = green = false
            get up/rise from bed = getup = true
            km/h = km = false
            hueco/a = hueca = true
            yes, please = yes = false
            """)
    void eachChoiceOfASlashIsAnotherSense(String entry, String typed, boolean right) {
        assertEquals(
                right, Flashcard.of(entry, "", ALPHABET).otherSenses(ALPHABET).contains(typed));
    }

    @Test
    void aCapitalInAGapMakesNoOtherCard() {
        Deck deck = new WordFile("deck.tsv", "We {{c1::never}} sing.\tx\n{{c1::Never}} mind.\ty\n").deck();
        assertEquals(List.of("never=We _____ sing.; _____ mind."), sides(deck));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '"', textBlock = """
            el rey, la reina = the king, the queen = el rey = the king
            Bastante mal, lo siento = Quite bad, sorry = Bastante mal, lo siento = Quite bad, sorry
            Tel père, tel fils = It runs in the family = Tel père, tel fils = It runs in the family
            der Hund, die Hunde = dog, hound = der Hund = dog, hound
            der Hut, -e = hat, cap = der Hut = hat, cap
            den Hut, den Schal tragen = to wear a hat, scarf = den Hut, den Schal tragen = to wear a hat, scarf
            el sol/la luna = sun/moon = el sol = sun
            dar/tomar clases = to give/take lessons = dar/tomar clases = to give/take lessons
            té verde/negro = green/black tea = té verde/negro = green/black tea
            Estoy listo/a. = I'm ready/set. = Estoy listo. = I'm ready/set.
            el/la guía = guide/leader = el guía = guide/leader
            nord, sud, est = north south east = nord, sud, est = north south east
            nord, sud, est = north, south, east = nord = north
            links/rechts = left/right = links = left
            nein, danke = no = nein, danke = no
            souvent, fréquemment = often = souvent = often
            dar paso/dar lugar = faire/donner place = dar paso/dar lugar = faire/donner place
            el puerto/la puerta = port/front door = el puerto/la puerta = port/front door
            ir; voy = verb; to go = ir = verb; to go
            Malta; maltés = Malta; Maltese = Malta = Malta
            stanco = stanco: tired = stanco = tired
            hotel = hotel = hotel = hotel
            el reto, el desafío = the challenge ✓ = el reto = the challenge ✓
            confiar en / fiarse de = to trust = confiar en = to trust
            un gâteau/des gâteaux = a cake = un gâteau = a cake
            der Import - die Einfuhr = import = der Import = import
            einen Plan / eine Idee verwerfen = to reject = einen Plan / eine Idee verwerfen = to reject
            pell - mell = in a rush = pell - mell = in a rush
            gehen - ging - gegangen = to go = gehen = to go
            ¿Qué hora es (ahora)? = What time is it? = ¿Qué hora es? = What time is it?
            canci\\on = song = canci\\on = song
            caf\\e = coffee = caf\\e = coffee
            voz\\voces = voice = voz = voice
            simple 🇪🇸 = plain = simple = plain
            Lycra® = a fabric = Lycra = a fabric
            fond of sb/sth = amante de uno/algo = fond of = amante de uno/algo
            ja - nein = yes - no = ja - nein = yes - no
            Pardon - je ne sais pas = Sorry, no idea = Pardon - je ne sais pas = Sorry, no idea
            her/ stellen = to make = herstellen = to make
            se_lever = to get up = se lever = to get up
            Louse / lice = Laus = Louse = Laus
            belt = [belt] = belt = ""
            elbow = BrE [ˈelbəʊ] NAmE [ˈelboʊ] = elbow = ""
            gern = … = gern = ""
            chat = 🐈 = chat = 🐈
            camisa = shirt (kah-MEE-sah) = camisa = shirt
            lift = elevator (US-style) = lift = elevator (US-style)
            lachen = [lacht, lachte] to laugh = lachen = to laugh
            forget = olvidar [formal] = forget = olvidar [formal]
            """)
    void theClueIsReadWithItsEntry(String entry, String clue, String asked, String shownClue) {
        Flashcard card = Flashcard.of(entry, clue, ALPHABET);
        assertEquals(List.of(asked, shownClue), List.of(card.written(), card.clue()));
    }

    @Test
    void linesAreSensesAndParagraphsOnBothSidesAreCards() {
        String text =
                "#separator:tab\nrapide<br><br>vite\tquick<br><br>quickly\nle<br>mur\t<div>wall</div><div>fence</div>\n"
                        + "lit\tlit: bed<br>lit: layer<br>(of rock)\nroi<br>reine\tking<br>queen\nIl pleut<br>ici.\tIt rains here.\n";
        assertEquals(
                List.of(
                        "rapide=quick",
                        "vite=quickly",
                        "le mur=wall; fence",
                        "lit=bed; layer (of rock)",
                        "roi=king",
                        "Il pleut ici.=It rains here."),
                sides(new WordFile("deck.txt", text).deck()));
    }

    @Test
    void aCutDoesNotMergeEntriesThatMeanDifferentThings() {
        String text = "#separator:tab\nauf etw. bestehen\tto insist\naus etw. bestehen\tto consist\nbestehen\tto pass\n"
                + "Bank, -en\tbank\nBank, -e\tbench\nyet\tstill\nYet\tstill, but\nessen\tto eat\nEssen\tfood\n";
        assertEquals(
                List.of(
                        "auf ... bestehen=to insist",
                        "aus ... bestehen=to consist",
                        "bestehen=to pass",
                        "Bank=bank; bench",
                        "yet=still; still, but",
                        "essen=to eat",
                        "Essen=food"),
                sides(new WordFile("deck.txt", text).deck()));
    }

    @Test
    void aLongLineWithoutAClueIsNamedAndNotCut() {
        Deck.Builder cards = new Deck.Builder(ALPHABET, Layout.Reader.AUTHOR);
        for (int row = 0; row < 12; row++) {
            cards.add("Quand il pleut, nous restons tous à la maison", "");
        }
        Deck deck = cards.build("deck", List.of());
        assertEquals(List.of(), deck.cards());
        assertEquals(12, deck.skipped().size());
    }

    @Test
    void emphasisIsNoCut() {
        Deck.Builder cards = new Deck.Builder(ALPHABET, Layout.Reader.AUTHOR);
        cards.add("*Oak*", "roble");
        Deck deck = cards.build("deck", List.of());
        assertEquals(List.of("Oak=roble"), sides(deck));
        assertEquals(List.of(), deck.details());
    }

    @Test
    void hangmanDropsEveryBracketOfAnEntryWithAClue() {
        WordFile file = new WordFile("deck.tsv", "(sich) irren\tto err\n(Haus)tür\tdoor\nja, gern\tgladly\n");
        assertEquals(List.of("irren", "tür", "ja"), file.phrases(entry -> entry).words());
    }

    @Test
    void aSecondClueIsKeptThoughItIsAWordOfTheFirst() {
        Flashcard first = Flashcard.of("garder", "look after, keep", ALPHABET);
        assertEquals(
                "look after, keep; look",
                first.joinedWith(Flashcard.of("garder", "look", ALPHABET)).clue());
        assertEquals(first, first.joinedWith(Flashcard.of("garder", "keep", ALPHABET)));
    }

    @Test
    void aGapIsAsLongAsWhatIsAsked() {
        Deck deck =
                new WordFile("deck.tsv", "We {{c1::go shopping (fam.)}} today.\tx\nBees {{c1::hum (v.)}}.\ty\n").deck();
        assertEquals(List.of("go shopping=We ___________ today.", "hum=Bees ___."), sides(deck));
    }

    @Test
    void aSecondClueIsKeptThoughItIsPartOfAWordOfTheFirst() {
        Flashcard first = Flashcard.of("tapis", "carpet", ALPHABET);
        assertEquals(
                "carpet; pet",
                first.joinedWith(Flashcard.of("tapis", "pet", ALPHABET)).clue());
        assertEquals(first, first.joinedWith(first));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'word': '<b>sea salt</b>', 'meaning': 'sal&nbsp;marina'}, {'word': 'oil', 'meaning': 'aceite'}]",
                "[{'word': 'sea salt', 'meanings': ['sal marina']}, {'word': 'oil', 'meanings': ['aceite']}]",
                "[{'id': 'a1', 'word': 'sea salt', 'gloss': 'sal marina'}, {'id': 'a2', 'word': 'oil', 'gloss': 'aceite'}]",
                "{'<i>sea salt</i>': 'sal marina', 'oil': 'aceite'}",
                "{'sea salt': {'meaning': 'sal marina'}, 'oil': {'level': 2, 'meaning': 'aceite'}}",
                "{'title': 'Food', 'cards': [['sea salt', 'sal marina'], ['oil', 'aceite']]}"
            })
    void jsonKeepsPhrasesAndCluesButNoHtml(String json) {
        Deck deck = new WordFile("deck.json", json.replace('\'', '"')).deck();
        assertEquals(List.of("sea salt=sal marina", "oil=aceite"), sides(deck));
    }

    @Test
    void aListThatAProgramPrintedKeepsItsPhrases() {
        assertEquals(List.of("sea salt=", "oil="), sides(new WordFile("list", "['sea salt',\n 'oil']").deck()));
        assertEquals(
                List.of("oil"),
                new WordFile("list", "[\"<b>oil</b>\"]")
                        .words(WordFile.ANY_LENGTH)
                        .words());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            FORBIDDENWORD !;NEEDAFFIX n;ONLYINCOMPOUND c = cat/S;katt/S!;hous/nS;geo/c;dog po:noun
            FLAG long;FORBIDDENWORD Fw;PSEUDOROOT () = cat/aFwb;katt/abFw;hous/();dog
            SET UTF-8;NEEDAFFIX n;SFX S Y 2;SFX S 0 0 [^sé];SFX S 0 s . = cat/Sn;hous/Sn;katé/Sn;geo/n;dog
            NEEDAFFIX n;ONLYINCOMPOUND c;SFX C 0 0/c .;SFX V at at . = cat/Vn;hous/CVn;dog
            FLAG num;NEEDAFFIX 8 = cat/18,80;hous/3,8;dog/88
            FLAG UTF-8;NEEDAFFIX é = cat/è;hous/àé;dog
            AF 2;AF S # 1;AF Sn # 2;NEEDAFFIX n = cat/1;hous/2;dog/99999999999
            """)
    void aSpellingCheckersEntriesThatAreNoWordsAreLeftOut(String affixes, String entries) throws IOException {
        Files.writeString(folder.resolve("xx.aff"), affixes.replace(';', '\n'));
        Path dictionary = Files.writeString(folder.resolve("xx.dic"), "5\n" + entries.replace(';', '\n'));
        WordFile.Reading reading =
                TextFiles.wordFile(dictionary.toString(), UTF_8).words(WordFile.ANY_LENGTH);
        assertEquals(List.of("cat", "dog"), reading.words());
        assertTrue(English.of(reading.summary()).contains("holds only stems"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fulfil/fulfill", "licence/license", "rumour/rumor", "ese/esa"})
    void ofTwoSingleWordsTheFirstIsAskedWithAllOfTheClue(String entry) {
        Flashcard card = Flashcard.of(entry, "one sense, another sense", ALPHABET);
        assertEquals(entry.split("/", -1)[0], card.written());
        assertEquals("one sense, another sense", card.clue());
    }

    @Test
    void anEntryIsBlankedBesideChineseLettersToo() {
        assertEquals("n. 橡树 例如___ tree 很高", blanked("oak", "n. 橡树 例如oak tree 很高"));
    }
}
