package terminalwordle.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.cli.Transcript;

public class MeaningTest {
    @TempDir
    Path home;

    private static List<String> lines(int length) {
        return Resources.lines("wordlists/meanings/" + length + ".txt");
    }

    /** The words that have no line of their own. Another test checks that each such line leads to a meaning. */
    public static List<String> without(List<String> words) {
        Set<String> known = words.stream()
                .map(String::length)
                .distinct()
                .flatMap(length -> lines(length).stream())
                .map(line -> line.substring(0, line.indexOf(' ')))
                .collect(Collectors.toSet());
        return words.stream().filter(word -> !known.contains(word)).toList();
    }

    @Test
    void everyAnswerHasOneAndSoHasNearlyEveryWordThatTheCoachOffers() {
        for (int length : FrozenLists.LENGTHS.values()) {
            assertEquals(List.of(), without(FrozenLists.answers(Language.ENGLISH, length)));
            List<String> offered =
                    Dictionary.builtIn(Language.ENGLISH).grades(length).wellKnown();
            assertTrue(without(offered).size() < 0.03 * offered.size());
        }
    }

    @Test
    void eachIsShortAndDecentOrLeadsToOneThatIs() {
        Set<String> hidden = Set.copyOf(Resources.lines("wordlists/never-shown.txt"));
        List<String> all = IntStream.rangeClosed(2, 15)
                .mapToObj(MeaningTest::lines)
                .flatMap(List::stream)
                .toList();
        for (String line : all) {
            assertTrue(line.matches("[a-z]+ (=|[a-z]+) [ -~]{1,101}"), line);
            assertTrue(Stream.of(line.split("[^A-Za-z]+")).noneMatch(hidden::contains), line);
        }
        assertEquals(
                List.of(),
                without(all.stream()
                        .filter(line -> line.matches("\\w+ = \\w+"))
                        .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                        .toList()));
    }

    @Test
    void defineFollowsAFormToItsBaseAndFailsWhereThereIsNone() {
        Transcript.piped(home, "define WIDER", "").says("wider, from wide (adj.): ");
        Transcript.piped(home, "define chess", "").says("chess (noun): a board game");
        for (String word : List.of(
                "zzzzz",
                "../x",
                "a".repeat(99),
                Dictionary.builtIn(Language.ENGLISH).neverShown(5).get(0))) {
            Transcript.piped(home, "define " + word, "").refuses(1, "no meaning for");
        }
        Transcript.piped(home, "define", "").refuses(2, "name the word");
    }
}
