package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terminalwordle.base.Text;
import terminalwordle.messages.Message;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.LanguageMarks;
import terminalwordle.words.cells.Separator;
import terminalwordle.words.text.Cloze;

/** Reads a file with no columns: words between separators of any kind, or a phrase on each line. */
final class PlainList {
    /** A first line stands out as a title if at least this percentage of the lines below are single words. */
    private static final int NEARLY_ALL_PERCENT = 90;

    /** Titles are looked for in this many characters at the start of a file. */
    private static final int SAMPLE_LENGTH = 8192;

    private PlainList() {}

    /** Lays a text out as a list, below any titles. */
    static Layout layout(String text, Wish wish, List<Message> doubts) {
        String sample = sampleOf(text);
        List<String> lines = linesOf(sample).toList();
        boolean cards = wish.kind() == EntryKind.CARDS;
        int found = countTitles(lines, cards);
        boolean titleInDoubt = cards && found > 0 && !Headings.isTitle(lines.get(0));
        boolean titleIsCard = wish.choice()
                .map(ColumnChoice::firstRowIsCard)
                .orElse(wish.column().isPresent());
        int titles = titleInDoubt && titleIsCard ? 0 : found;

        boolean open = wish.choice().isEmpty() && wish.column().isEmpty();
        Optional<TableReading> reading = Optional.empty();
        if (titleInDoubt) {
            reading = Optional.of(new TableReading(new ColumnChoice(0, OptionalInt.empty(), titleIsCard), 1, open));
        }
        boolean singleLine = lines.isEmpty() || (sample.length() == text.length() && lines.size() - titles <= 1);

        List<Message> remarks = new ArrayList<>();
        if (titleInDoubt && open) {
            remarks.add(LayoutSays.TITLE_MAY_BE_A_CARD);
        }
        if (cards && !singleLine && lines.stream().skip(titles).anyMatch(line -> !listsWords(line))) {
            remarks.add(LayoutSays.EACH_LINE_IS_AN_ENTRY);
        }
        remarks.addAll(doubts);
        Layout.Entries entries = entries(text, titles, wish.kind(), singleLine);
        return new Layout(entries, remarks, () -> skipped(text, lines.subList(0, titles), cards), reading, false);
    }

    private static OddLines skipped(String text, List<String> titles, boolean cards) {
        List<String> all = new ArrayList<>(titles);
        List<String> remarks = new ArrayList<>();
        if (cards) {
            linesOf(text).skip(titles.size()).filter(PlainList::leadsIn).forEach(all::add);
            linesOf(text).skip(titles.size()).filter(Cells::isRemark).forEach(remarks::add);
        }
        return OddLines.ofTitles(all).withNotes(remarks);
    }

    /** Among cards, a line that ends in a colon is the title of those below it. */
    private static boolean leadsIn(String line) {
        return line.endsWith(":");
    }

    /** Lays out what stands between the brackets of an array, which has no title. */
    static Layout ofArray(String inside, EntryKind kind) {
        return new Layout(entries(inside, 0, kind, true), List.of());
    }

    /** Takes the whole lines at the start of a text. There are none if the first line is very long. */
    static String sampleOf(String text) {
        if (text.length() <= SAMPLE_LENGTH) {
            return text;
        }
        int lastLineEnd = Math.max(text.lastIndexOf('\n', SAMPLE_LENGTH), text.lastIndexOf('\r', SAMPLE_LENGTH));
        return text.substring(0, Math.max(0, lastLineEnd));
    }

    private static Layout.Entries entries(String text, int titles, EntryKind kind, boolean singleLine) {
        if (kind == EntryKind.CARDS) {
            Pattern gloss = Pattern.compile(Separator.BEFORE_A_GLOSS.pattern());
            return action -> linesOf(text)
                    .skip(titles)
                    .filter(line -> !leadsIn(line) && (singleLine || !Cells.isRemark(line)))
                    .forEach(line -> readCards(line, singleLine, gloss, action));
        }
        return action -> linesOf(text).skip(titles).forEach(line -> {
            if (kind == EntryKind.PHRASES && !singleLine) {
                action.accept(Cells.unquotedPhrase(line), "");
            } else {
                splitLine(line, kind, action);
            }
        });
    }

    /** A line is one card, with any meaning that follows it, unless it is a cloze, a row of single words, or all that the file has. */
    private static void readCards(
            String written, boolean singleLine, Pattern gloss, BiConsumer<String, String> action) {
        String line = Cells.unnumbered(written);
        List<Cloze> clozes = TableRows.clozesOf(List.of(Cells.unquotedPhrase(line)), true);
        List<String> sides = Separator.halves(line, gloss);
        boolean hasSeparator = line.chars().anyMatch(c -> Cells.SEPARATORS.indexOf(c) >= 0);
        if (!clozes.isEmpty()) {
            clozes.forEach(cloze -> action.accept(cloze.entry(), cloze.clue()));
        } else if (sides.size() == 2 && sides.stream().allMatch(side -> Cells.countWords(side) > 0)) {
            action.accept(Cells.unquotedPhrase(sides.get(0)), sides.get(1));
        } else if (hasSeparator && (singleLine || listsWords(line)) && !line.contains(" -")) {
            splitLine(line, EntryKind.CARDS, action);
        } else if (singleLine && Cells.countWords(line) > 2) {
            splitLine(line, EntryKind.WORDS, action);
        } else {
            action.accept(Cells.unquotedPhrase(line), "");
        }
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
     * Counts the titles at the top. The first is a usual title, or any few words above lines of one word each, or above cards that all have articles. Those
     * after it are usual titles of several words. The last line is never a title.
     */
    private static int countTitles(List<String> lines, boolean cards) {
        if (lines.size() < 2) {
            return 0;
        }
        int titles = 1;
        while (titles < lines.size() - 1 && isSubtitle(lines.get(titles))) {
            titles++;
        }
        String first = lines.get(0);
        List<String> below = lines.subList(titles, lines.size());
        boolean aboveArticles = cards
                && below.size() > 1
                && !listsWords(first)
                && !LanguageMarks.startsWithArticle(first)
                && below.stream().allMatch(LanguageMarks::startsWithArticle);
        if (standsOut(first, below) || aboveArticles || Headings.isTitle(first)) {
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
