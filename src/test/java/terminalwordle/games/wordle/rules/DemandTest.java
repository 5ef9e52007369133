package terminalwordle.games.wordle.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemandTest {
    private static final List<Demand> DEMANDS = List.of(
            new Demand.At(0, 'c'), new Demand.AtLeast(1, 'r'), new Demand.NotAt(1, 'r'), new Demand.AtMost(0, 'e'));

    private static List<Demand> binding(Difficulty difficulty) {
        return DEMANDS.stream().filter(demand -> demand.bindsIn(difficulty)).toList();
    }

    @ParameterizedTest
    @CsvSource({"chair, true", "stair, false", "chain, false", "crown, false", "cheer, false"})
    void aWordMustMeetEveryDemand(String word, boolean meetsAll) {
        assertEquals(meetsAll, Demand.allMetBy(DEMANDS, word));
    }

    @Test
    void hardModeBindsToWhatWasFoundAndStrictModeAlsoToWhatWasRuledOut() {
        assertEquals(List.of(), binding(Difficulty.NORMAL));
        assertEquals(List.of(new Demand.At(0, 'c'), new Demand.AtLeast(1, 'r')), binding(Difficulty.HARD));
        assertEquals(DEMANDS, binding(Difficulty.STRICT));
    }
}
