package terminalwordle.words;

import java.util.List;
import terminalwordle.parsing.Range;

/** The built-in lists whose order never changes, because seeds point into them. */
public final class FrozenLists {
    public static final Range LENGTHS = new Range(4, 8);

    private FrozenLists() {}

    /** Returns the answers of one length. There are none at a length that the language lacks. */
    public static List<String> answers(Language language, int length) {
        byte[] file = Resources.bytesIfAny(language.file("answers/" + length + ".txt"));
        byte[] text = PackedWords.packed(file, language.alphabet());
        return new PackedWords(text, 0, text.length, length, language.alphabet());
    }

    /** Puzzle N is line N of the list, counted from 0. After the last line, the list starts again. */
    public static String pick(List<String> list, long number) {
        return list.get((int) (number % list.size()));
    }
}
