package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import terminalwordle.base.Text;
import terminalwordle.messages.Message;

/** Reads a file with no columns: words between separators of any kind, or a phrase on each line. */
final class PlainList {
    /** A first line stands out as a title if at least this percentage of the lines below are single words. */
    private static final int NEARLY_ALL_PERCENT = 90;

    private PlainList() {}

    /**
     * Lays a text out as a list.
     *
     * @param sample the start of the text, in which titles are looked for
     */
    static Layout layout(String text, String sample, EntryKind kind, List<Message> remarks) {
        List<String> firstLines = linesOf(sample).toList();
        int titles = countTitles(firstLines);
        List<Message> allRemarks = new ArrayList<>();
        if (titles > 0) {
            allRemarks.add(LayoutSays.TITLE_SKIPPED);
        }
        allRemarks.addAll(remarks);

        boolean sampleIsWhole = sample.length() == text.length();
        boolean singleLine = firstLines.isEmpty() || (sampleIsWhole && firstLines.size() - titles <= 1);
        boolean phraseOnEachLine = kind == EntryKind.PHRASES && !singleLine;
        Layout.Entries entries = action -> linesOf(text).skip(titles).forEach(line -> {
            if (phraseOnEachLine) {
                action.accept(Cells.unquotedPhrase(line), "");
            } else {
                splitLine(line, kind, action);
            }
        });
        return new Layout(entries, List.copyOf(allRemarks));
    }

    /** Leaves out comments, blank lines, and the separators with which spreadsheets pad a row. */
    private static Stream<String> linesOf(String text) {
        return text.lines().map(PlainList::withoutCommentOrPadding).filter(line -> !line.isEmpty());
    }

    private static String withoutCommentOrPadding(String line) {
        int comment = line.indexOf('#');
        int end = comment >= 0 ? comment : line.length();
        return Cells.trimmed(line.substring(0, end), Cells.SEPARATORS);
    }

    /**
     * Counts the titles at the top. The first is a usual title, or any few words above lines of one word each. Those
     * after it are usual titles of several words. The last line is never a title.
     */
    private static int countTitles(List<String> lines) {
        if (lines.size() < 2) {
            return 0;
        }
        int titles = 1;
        while (titles < lines.size() - 1 && isSubtitle(lines.get(titles))) {
            titles++;
        }
        String first = lines.get(0);
        List<String> below = lines.subList(titles, lines.size());
        if (standsOut(first, below) || Headings.isTitle(first)) {
            return titles;
        }
        return 0;
    }

    private static boolean isSubtitle(String line) {
        return line.contains(" ") && Headings.isTitle(line);
    }

    private static boolean standsOut(String first, List<String> below) {
        if (listsWords(first) || Cells.countWords(first) == 0 || below.size() < 2) {
            return false;
        }
        long singleWords = below.stream().filter(Cells::isWord).count();
        return 100 * singleWords / below.size() >= NEARLY_ALL_PERCENT;
    }

    /** Tells whether a line is only single words, with separators between them. */
    private static boolean listsWords(String line) {
        for (String part : line.split("[" + Cells.SEPARATORS + "]", -1)) {
            String cell = Text.strip(part);
            if (!cell.isEmpty() && !Cells.isWord(cell)) {
                return false;
            }
        }
        return true;
    }

    /** Hands over the entries of a line. It makes no list of them, because one line may hold millions. */
    private static void splitLine(String written, EntryKind kind, BiConsumer<String, String> action) {
        String line = written;
        if (kind == EntryKind.WORDS) {
            line = Cells.unnumbered(written);
        }
        int from = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || endsEntry(line.charAt(i), kind)) {
                action.accept(unquoted(line.substring(from, i), kind), "");
                from = i + 1;
            }
        }
    }

    private static boolean endsEntry(char c, EntryKind kind) {
        if (Cells.SEPARATORS.indexOf(c) >= 0) {
            return true;
        }
        return kind == EntryKind.WORDS && Text.isSpace(c);
    }

    private static String unquoted(String entry, EntryKind kind) {
        return switch (kind) {
            case WORDS, CARDS -> Cells.unquotedWord(entry);
            case PHRASES -> Cells.unquotedPhrase(entry);
        };
    }
}
