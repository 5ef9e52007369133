package terminalwordle.words;

import java.util.List;
import terminalwordle.base.Range;

/** The built-in lists whose order never changes, because seeds point into them. */
public final class FrozenLists {
    public static final Range LENGTHS = new Range(4, 8);

    private FrozenLists() {}

    /** None at a length that the language lacks. */
    public static List<String> answers(Language language, int length) {
        byte[] text = PackedWords.packed(
                Resources.bytesIfAny(language.file("answers/" + length + ".txt"), Integer.MAX_VALUE),
                language.alphabet());
        return new PackedWords(text, 0, text.length, length, language.alphabet());
    }

    /** Puzzle N is line N, wrapping round. */
    public static String pick(List<String> list, long number) {
        return list.get((int) (number % list.size()));
    }
}
