package terminalwordle.words;

import java.util.List;

/** The built-in lists whose order never changes, because seeds point into them. */
public final class FrozenLists {
    public static final Range LENGTHS = new Range(4, 8);

    private FrozenLists() {}

    public static List<String> answers(int length) {
        byte[] text = Resources.bytes("wordlists/answers/" + length + ".txt");
        return new PackedWords(text, 0, text.length, length);
    }

    public static List<String> hangmanSecrets() {
        return Resources.lines("wordlists/hangman.txt");
    }

    /** Short everyday words, one of which every dealt Scrabble hand holds. */
    public static List<String> scrabbleDeal() {
        return Resources.lines("wordlists/scrabble-deal.txt");
    }

    /** Puzzle N is line N, wrapping round. */
    public static String pick(List<String> list, long number) {
        return list.get((int) (number % list.size()));
    }
}
