package terminalwordle.words;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import terminalwordle.messages.Message;
import terminalwordle.parsing.Range;
import terminalwordle.words.alphabet.Alphabet;

/** Sorts the entries of a word file into those that are taken and those that are only counted. */
final class Sieve {
    private static final int MOST_EXAMPLES = 10;

    private final Range lengths;
    private final UnaryOperator<String> clean;
    private final WordSet words = new WordSet();
    private final List<String> unusableExamples = new ArrayList<>();
    private int otherLengths;
    private int unusable;
    private boolean sawLettersBeyondAscii;

    /** The function {@code clean} gives an entry as it is played, or the empty text if it is unusable. */
    Sieve(Range lengths, UnaryOperator<String> clean) {
        this.lengths = lengths;
        this.clean = clean;
    }

    void sift(String entry) {
        if (entry.isEmpty()) {
            return;
        }
        String word = clean.apply(entry);
        if (word.isEmpty()) {
            countUnusable(entry);
        } else if (lengths.contains(word.length())) {
            words.include(word);
        } else {
            otherLengths++;
        }
        if (!sawLettersBeyondAscii) {
            sawLettersBeyondAscii = hasLetterBeyondAscii(entry);
        }
    }

    private void countUnusable(String entry) {
        unusable++;
        if (unusableExamples.size() < MOST_EXAMPLES) {
            unusableExamples.add(entry);
        }
    }

    /** An accent that is written as a character of its own counts as such a letter. */
    private static boolean hasLetterBeyondAscii(String entry) {
        for (int i = 0; i < entry.length(); i++) {
            char c = entry.charAt(i);
            if (!Alphabet.isAscii(c) && (Character.isLetter(c) || Alphabet.isAccent(c))) {
                return true;
            }
        }
        return false;
    }

    boolean hasWords() {
        return !words.isEmpty();
    }

    boolean sawLettersBeyondAscii() {
        return sawLettersBeyondAscii;
    }

    WordFile.Reading reading(String fileName, List<Message> remarks) {
        return new WordFile.Reading(fileName, words, otherLengths, unusable, unusableExamples, List.copyOf(remarks));
    }
}
