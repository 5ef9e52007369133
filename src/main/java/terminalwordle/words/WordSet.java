package terminalwordle.words;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Consumer;

/**
 * Different words in the order that they came, with a quick {@code contains}. A linked hash set would do the same, but
 * with millions of words its nodes and strings keep the garbage collector busy for seconds.
 */
public final class WordSet extends AbstractList<String> implements RandomAccess {
    private final StringBuilder text = new StringBuilder();

    /** Where each word starts in the text, and after them where the text ends. */
    private int[] starts = new int[16];

    private int size;

    /** Open addressing. A slot holds a word's hash in its high half, and its position plus one in its low. */
    private long[] slots = new long[16];

    private WordSet() {}

    /** The words that a source hands to the consumer that it is given. */
    public static WordSet collect(Consumer<Consumer<String>> source) {
        WordSet set = new WordSet();
        source.accept(set::include);
        return set;
    }

    static List<String> of(List<String> words) {
        return words instanceof WordSet || words.isEmpty() ? words : collect(words::forEach);
    }

    private void include(String word) {
        int slot = find(word);
        if (slots[slot] == 0) {
            starts[++size] = text.append(word).length();
            slots[slot] = (long) word.hashCode() << 32 | size;
            if (2 * size > slots.length) {
                grow();
            }
        }
    }

    /** The slot that holds a word, or the empty one where it would go. */
    private int find(String word) {
        int slot = firstSlot(word.hashCode());
        while (slots[slot] != 0
                && !((int) (slots[slot] >> 32) == word.hashCode()
                        && get((int) slots[slot] - 1).equals(word))) {
            slot = (slot + 1) % slots.length;
        }
        return slot;
    }

    private int firstSlot(int hash) {
        return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        starts = Arrays.copyOf(starts, old.length + 2);
        for (long entry : old) {
            if (entry != 0) {
                int slot = firstSlot((int) (entry >> 32));
                while (slots[slot] != 0) {
                    slot = (slot + 1) % slots.length;
                }
                slots[slot] = entry;
            }
        }
    }

    @Override
    public boolean contains(Object word) {
        return word instanceof String text && slots[find(text)] != 0;
    }

    @Override
    public String get(int index) {
        return text.substring(starts[Objects.checkIndex(index, size)], starts[index + 1]);
    }

    @Override
    public int size() {
        return size;
    }
}
