package terminalwordle.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import terminalwordle.base.Letters;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;

/** A word file that a player brought: one reader for {@code --words}, {@code --dictionary} and {@code words.txt}. */
public final class WordFile {
    public static final Range ANY_LENGTH = new Range(1, Integer.MAX_VALUE);

    private static final String QUOTES = "'\"‘’“”„«»`";
    private static final String SEPARATORS = ",;\t";
    private static final char DOS_END_OF_FILE = 0x1A;

    private final String name;
    private final String text;

    /** A file may have millions of words, so each way of reading it is done once. */
    private final Map<String, Reading> readings = new ConcurrentHashMap<>();

    public WordFile(String name, String text) {
        this.name = name;
        this.text = text.replace(DOS_END_OF_FILE, '\n');
    }

    /** What was taken from a file, in order and once each, and what was left. */
    public record Reading(String name, List<String> words, int otherLengths, int unusable, String firstUnusable) {

        public String summary() {
            return "Read " + Text.count(words.size(), "word") + ", starting with " + Text.quoted(words.get(0))
                    + skipped() + ".";
        }

        /** Refuses a file that holds nothing of the kind named, such as {@code 5-letter word}. */
        public Reading requiring(String kind) {
            if (words.isEmpty()) {
                throw Problem.failure(Text.quoted(name) + " has no " + kind + " in it" + skipped());
            }
            return this;
        }

        private String skipped() {
            StringJoiner skipped = new StringJoiner(" and ", "; skipped ", "").setEmptyValue("");
            if (otherLengths > 0) {
                skipped.add(otherLengths + " of other lengths");
            }
            if (unusable > 0) {
                skipped.add(unusable + " like " + Text.quoted(firstUnusable));
            }
            return skipped.toString();
        }
    }

    /** Single words, however they are separated. */
    public Reading words(Range lengths) {
        Collector collector = new Collector(lengths, entry -> {
            String word = Letters.fold(entry);
            return Letters.allLetters(word) ? word : "";
        });
        return readings.computeIfAbsent(
                lengths.min() + " to " + lengths.max(),
                key -> collector.reading(entries -> forEachLine(line -> split(line, true, entries))));
    }

    /** One entry a line, or a single line's entries between separators. {@code clean} gives "" for an unusable one. */
    public Reading phrases(UnaryOperator<String> clean) {
        return readings.computeIfAbsent("phrases", key -> {
            List<String> lines = new ArrayList<>();
            forEachLine(lines::add);
            return new Collector(ANY_LENGTH, clean)
                    .reading(lines.size() == 1 ? entries -> split(lines.get(0), false, entries) : lines::forEach);
        });
    }

    private void forEachLine(Consumer<String> action) {
        int from = 0;
        int comment = -1;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : '\n';
            if (c == '\n' || c == '\r') {
                String line = withoutEmptyCells(text.substring(from, comment < 0 ? i : comment));
                if (!line.isEmpty()) {
                    action.accept(line);
                }
                from = i + 1;
                comment = -1;
            } else if (c == '#' && comment < 0) {
                comment = i;
            }
        }
    }

    /** Spreadsheets pad a row with separators. */
    private static String withoutEmptyCells(String line) {
        return trimmed(line, SEPARATORS);
    }

    private static void split(String line, boolean atSpaces, Consumer<String> entries) {
        int from = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length()
                    || SEPARATORS.indexOf(line.charAt(i)) >= 0
                    || (atSpaces && Text.isSpace(line.charAt(i)))) {
                entries.accept(atSpaces ? trimmed(line.substring(from, i), QUOTES) : line.substring(from, i));
                from = i + 1;
            }
        }
    }

    private static String trimmed(String entry, String unwanted) {
        int from = 0;
        int to = entry.length();
        while (from < to && (unwanted.indexOf(entry.charAt(from)) >= 0 || Text.isSpace(entry.charAt(from)))) {
            from++;
        }
        while (from < to && (unwanted.indexOf(entry.charAt(to - 1)) >= 0 || Text.isSpace(entry.charAt(to - 1)))) {
            to--;
        }
        return entry.substring(from, to);
    }

    /** A phrase keeps a quote at one end only, which is its own punctuation. */
    private static String unquoted(String entry) {
        boolean quoted = entry.length() > 1
                && QUOTES.indexOf(entry.charAt(0)) >= 0
                && QUOTES.indexOf(entry.charAt(entry.length() - 1)) >= 0;
        return quoted ? Text.strip(entry.substring(1, entry.length() - 1)) : entry;
    }

    private final class Collector {
        private final Range lengths;
        private final UnaryOperator<String> clean;
        private int otherLengths;
        private int unusable;
        private String firstUnusable = "";

        Collector(Range lengths, UnaryOperator<String> clean) {
            this.lengths = lengths;
            this.clean = clean;
        }

        private void sift(String written, Consumer<String> usable) {
            String entry = unquoted(Text.strip(written));
            if (entry.isEmpty()) {
                return;
            }
            String word = clean.apply(entry);
            if (word.isEmpty()) {
                firstUnusable = unusable++ == 0 ? entry : firstUnusable;
            } else if (lengths.contains(word.length())) {
                usable.accept(word);
            } else {
                otherLengths++;
            }
        }

        /** Reads the entries that a source hands to the consumer that it is given. */
        Reading reading(Consumer<Consumer<String>> entries) {
            WordSet words = WordSet.collect(usable -> entries.accept(written -> sift(written, usable)));
            return new Reading(name, words, otherLengths, unusable, firstUnusable);
        }
    }
}
