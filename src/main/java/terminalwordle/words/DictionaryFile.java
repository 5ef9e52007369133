package terminalwordle.words;

/** A built-in dictionary. Its shortest words come first, so it is read only as far as a game needs. */
final class DictionaryFile {
    private static final int FIRST_READ = 128 * 1024;
    private static final int MORE_THAN_A_LINE = 64;

    private final Language language;
    private byte[] text = new byte[0];
    private boolean whole;

    DictionaryFile(Language language) {
        this.language = language;
    }

    synchronized PackedWords ofLength(int length) {
        while (!whole && (text.length == 0 || lineLength(lineStart(text.length - MORE_THAN_A_LINE)) <= length)) {
            int wanted = Math.max(FIRST_READ, text.length * 5);
            byte[] read = Resources.bytesIfAny(language.file("dictionary.txt"), wanted);
            text = PackedWords.packed(read, language.alphabet());
            whole = read.length < wanted;
        }
        return new PackedWords(text, firstLineOf(length), firstLineOf(length + 1), length, language.alphabet());
    }

    /** Where the first line of at least this length starts. */
    private int firstLineOf(int length) {
        int low = 0;
        int high = whole ? text.length : lineStart(text.length - MORE_THAN_A_LINE);
        while (low < high) {
            int start = lineStart((low + high) >>> 1);
            if (lineLength(start) >= length) {
                high = start;
            } else {
                low = start + lineLength(start) + 1;
            }
        }
        return low;
    }

    private int lineStart(int offset) {
        int start = offset;
        while (start > 0 && text[start - 1] != '\n') {
            start--;
        }
        return start;
    }

    private int lineLength(int start) {
        int end = start;
        while (text[end] != '\n') {
            end++;
        }
        return end - start;
    }
}
