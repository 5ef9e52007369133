package terminalwordle.words.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '"', textBlock = """
            cansado/a = cansado
            el perro/rra = el perro
            mujer/jeres = mujer
            lección\\ciones = lección
            do (my) best = do my best
            der Koch, die Köchin, -nen = der Koch
            der Maler, '' = der Maler
            zum Beispiel/z. B. = zum Beispiel
            werfen, du wirfst, er wirft = werfen
            herself: pronoun = herself
            der Aal, Aale = der Aal
            das Konto, -s/Konten = das Konto
            to sing, sang, sung = to sing
            to go / went / gone = to go
            fliegen, flog, geflogen = fliegen
            essen, aß, gegessen = essen
            Rad fahren, fährt Rad, fuhr Rad, ist Rad gefahren = Rad fahren
            zusammen/zusammen- = zusammen
            s Rote Kreuz = das Rote Kreuz
            kettle [ˈketl] n: a pot = kettle
            brave [breɪv] (adj) - bold = brave
            put [pʊt] off = put off
            sich mit + [Dat.] begnügen = sich mit ... begnügen
            Jdn grüßen = grüßen
            (put / type) in = put in
            to (book/reserve) a table = to book a table
            (he/she) goes = goes
            (s)’asseoir = s’asseoir
            chanteur (m) chanteuse (f) = chanteur
            to swim | swam, swum | = to swim
            sauter***to jump = sauter
            hell → dunkel = hell
            so adj wie möglich = so ... wie möglich
            casado/da = casado
            el oso / la osa = el oso
            el oso/la osa = el oso
            el/la pianista = el pianista
            un / une pilote = un pilote
            être doué/e en dessin = être doué en dessin
            ¿Estás seguro/a? = ¿Estás seguro?
            to look for/to seek = to look for
            der Maler/-in = der Maler
            der Maler*in = der Maler
            kettle /ˈketl/ = kettle
            saluer qn/qc = saluer
            prêter qc à qn = prêter ... à
            jdm. etw. leihen = leihen
            jdn./etw. malen = malen
            etw. / jn. malen = malen
            to lend sb. sth. = to lend
            to warn sb of sth = to warn ... of
            hoffen auf +A = hoffen auf
            vouloir que + = vouloir que
            Herum/gehen = Herumgehen
            danken + Dat. = danken
            avant de + inf = avant de
            la sal f. = la sal
            arbre m = arbre
            ciseaux m. pl. = ciseaux
            élève m/f = élève
            adj. brave = brave
            der Stift -e = der Stift
            ab|biegen = abbiegen
            ab/biegen = abbiegen
            etw. dar/legen = darlegen
            leid|tun = leidtun
            Tisch|bein = Tischbein
            to shut|to close = to shut
            in|on = in
            ser alto/a y fuerte = ser alto y fuerte
            sofa | couch = sofa
            biegen* = biegen
            sich um etw. kümmern = sich um ... kümmern
            sich in (A) verlieben = sich in ... verlieben
            sich (Dat.) merken = sich merken
            an etw. Dat. zweifeln = an ... zweifeln
            bei jdm etwas kaufen = bei ... etwas kaufen
            a pen/a pencil = a pen
            tan + adjetivo + como = tan ... como
            ir + a + infinitivo = ir a
            geben + Dat. + Akk. = geben
            take/have a bath = take a bath
            hacer/dar una fiesta = hacer una fiesta
            Hier ist/sind ... = Hier ist ...
            parce que/qu' = parce que
            autant... que/qu’ = autant... que
            lesen, er liest = lesen
            abfahren, er fährt … ab = abfahren
            der Baum,'-e = der Baum
            être fatigué.e = être fatigué
            les invité·e·s = les invités
            r Baum, '-e = der Baum
            e Blume = die Blume
            s Kind, -er = das Kind
            ¡Alto! / ¡Para! = ¡Alto!
            """)
    void notationIsNotPlayed(String entry, String played) {
        assertEquals(played, Sides.askedOf(entry));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "and/or",
                "y/o",
                "km/h",
                "m/s",
                "24/7",
                "c/o",
                "TCP/IP",
                "vitamin A",
                "Mr.",
                "il y a",
                "C++",
                "to sb's surprise",
                "nouns in -tion",
                "Nous /étions là",
                "plan B",
                "rock n roll",
                "the letter m",
                "I think so.",
                "Lo vi.",
                "au lit.",
                "das Gen",
                "exam prep",
                "n. Chr.",
                "sth",
                "etw.",
                "m",
                "-ing",
                "ne ... pas",
                "/",
                "+",
                "algo más",
                "der Vor-/Nachname",
                "Vor/Nachname",
                "im/ins Kino",
                "an/neben",
                "se lever/se mettre debout",
                "a lamp/a reading light",
                "to walk/walking shoes",
                "a cup/glass of tea",
                "mit dem Bus/der Bahn fahren",
                "Tee/Kaffee kochen",
                "to come/drop in",
                "rest/take a break",
                "Wir essen, er trinkt",
                "warten, er kommt!",
                "i.e.",
                "elpais.es",
                "e poi",
                "hi/good morning",
                "Nous sommes pour/contre.",
                "sb else",
                "to eat, drink, dance",
                "das Salz, Pfeffer",
                "Wir kommen, sie warten, ist das klar?",
                "etw. gefällt mir",
                "Etwas, jdn malen",
                "salt + pepper",
                "sich + Dat. Mühe geben",
                ",",
                "(",
                "a / / b",
                "/ /"
            })
    void whatOnlyLooksLikeNotationStays(String entry) {
        assertEquals(entry, Sides.askedOf(entry));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            to scold, to tell off = schimpfen = to scold
            to sing, sang, sung = cantar, entonar, trinar = to sing
            to get up, to go to bed = levantarse, acostarse = to get up, to go to bed
            """)
    void aListOfVerbsIsCutUnlessItsClueMayTranslateEach(String entry, String clue, String played) {
        assertEquals(new Sides(played, clue), Sides.of(entry, clue));
    }

    /** A card skips the reading with its clue where this says that it may, so it must know every sign at which a list is cut. */
    @Test
    void theClueHasNoSayInAnEntryThatIsNoList() {
        for (char sign = '!'; sign <= '\u2030'; sign++) {
            for (String joint : List.of("" + sign, sign + " ", " " + sign + " ")) {
                String entry = String.join(joint, "el rey", "la reina", "el hijo");
                String clue = "king, queen, son";
                if (!Sides.mayBeAList(entry)) {
                    assertEquals(new Sides(Sides.askedOf(entry), clue), Sides.of(entry, clue));
                }
            }
        }
    }
}
