package terminalwordle.words;

import java.util.List;
import terminalwordle.base.Range;

/** The built-in lists whose order never changes, because seeds point into them. */
public final class FrozenLists {
    public static final Range LENGTHS = new Range(4, 8);

    private FrozenLists() {}

    public static List<String> answers(int length) {
        byte[] text = Resources.bytes("wordlists/answers/" + length + ".txt");
        return new PackedWords(text, 0, text.length, length);
    }

    /** Puzzle N is line N, wrapping round. */
    public static String pick(List<String> list, long number) {
        return list.get((int) (number % list.size()));
    }
}
