package terminalwordle.words.layout;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static terminalwordle.words.layout.DeckFormsTest.CARDS;
import static terminalwordle.words.layout.DeckFormsTest.cards;

import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Which columns give a deck's cards, where it has more than a plain pair of them. */
class CardColumnsTest {
    @Test
    void aClueThatSaysNothingGivesWayToAnotherColumnOfMeanings() {
        String forms = "gehen\tgo\t\tgeht\nsehen\t\t\tsieht\nlesen\tread\t\tliest\nessen\teat\t\tisst\n";
        assertTrue(cards(forms, CARDS).contains("sehen=\n"));
        String slip = "Eiche\toak\nTanne\t\tfir\nBuche\tbeech\nUlme\telm\nEibe\tyew\n";
        assertTrue(cards(slip, CARDS).contains("Tanne=fir\n"));
        String table = "Eiche\toak\tchêne\nTanne\t…\tsapin\nBuche\tbeech\thêtre\nUlme\t\torme\nEibe\tyew\tif\n";
        assertEquals("Eiche=oak\nTanne=sapin\nBuche=beech\nUlme=orme\nEibe=yew\n", cards(table, CARDS));
        assertTrue(cards(table, CARDS.withColumns(Optional.empty(), Optional.of("2")))
                .contains("Ulme=\n"));
    }

    @Test
    void listsSideBySideUnderTheSameHeadingsAreAllRead() {
        String table = "|Deutsch|English|Deutsch|English|\n|-|-|-|-|\n|blau|blue|hellblau|light blue|\n|rot|red|||\n";
        assertEquals("blau=blue\nhellblau=light blue\nrot=red\n", cards(table, CARDS));
    }

    @Test
    void aColumnOfArticlesMayHaveDashesForWordsThatAreNoNouns() {
        String table = "Artikel,Word,Meaning\nder,Baum,tree\n-,wachsen,to grow\ndie,Eiche,oak\n-,hoch,tall\n";
        assertEquals("Baum (der)=tree\nwachsen=to grow\nEiche (die)=oak\nhoch=tall\n", cards(table, CARDS));
    }

    @Test
    void aRespellingsAccentsDoNotMakeItsWordForeign() {
        String list =
                "Agree (agrí) = Concordar\nBegin (biguín) = Iniciar\nBelieve (bilív) = Acreditar\nEat (ít) = Comer\n";
        assertTrue(cards(list, CARDS.inLanguage("en")).startsWith("Agree (agrí)=Concordar\n"));
    }
}
