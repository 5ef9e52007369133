package terminalwordle;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terminalwordle.base.Dice;

/** Seeded words over a small alphabet, so that letters repeat often. */
public final class RandomText {
    private RandomText() {}

    public static String word(Dice dice, String alphabet, int length) {
        return IntStream.range(0, length)
                .mapToObj(place -> "" + dice.pick(alphabet))
                .collect(Collectors.joining());
    }

    /** Different words, in alphabetical order. */
    public static List<String> words(Dice dice, String alphabet, int length, int count) {
        return Stream.generate(() -> word(dice, alphabet, length))
                .distinct()
                .limit(count)
                .sorted()
                .toList();
    }
}
