package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.FileFormat;
import terminalwordle.words.cells.FirstLines;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.lines.QuotedLines;
import terminalwordle.words.lines.RankedLines;
import terminalwordle.words.markdown.Page;
import terminalwordle.words.text.Notes;

/** Where the entries are in a word file, and what a player should be told about that. It knows no alphabet. */
public final class Layout {
    /** The entries are handed over one at a time, because a file may have millions. */
    public interface Entries {
        /** Hands over each entry as it is written, with its explanation, which is empty if it has none. */
        void forEach(BiConsumer<String, String> action);
    }

    /** Says whom a notice is for. A player must not see an answer in it. */
    public enum Reader {
        PLAYER,
        AUTHOR
    }

    private final Entries entries;
    private final List<Message> remarks;

    /** Finding these takes a pass through the whole file, so it is left until a notice needs them. */
    private final Supplier<OddLines> oddLines;

    private final Optional<TableReading> table;

    /** In a table of cards an empty entry is a row that was lost, whereas a list has them between its separators. */
    private final boolean countsEmptyEntries;

    Layout(
            Entries entries,
            List<Message> remarks,
            Supplier<OddLines> oddLines,
            Optional<TableReading> table,
            boolean countsEmptyEntries) {
        this.countsEmptyEntries = countsEmptyEntries;
        this.entries = entries;
        this.remarks = List.copyOf(remarks);
        this.oddLines = oddLines;
        this.table = table;
    }

    /** Makes the layout of a file that is no table, and has no title. */
    Layout(Entries entries, List<Message> remarks) {
        this(entries, remarks, () -> OddLines.NONE, Optional.empty(), false);
    }

    /** Works out how a file is laid out. */
    public static Layout of(String fileName, String saved, Wish wish) {
        // Word processors and web pages leave spaces that do not break, which their writers cannot see.
        String contents = saved.replace('\u00A0', ' ').replace('\u202F', ' ');
        if (startsLikeJson(contents)) {
            Optional<Layout> json = JsonList.layout(fileName, contents, wish);
            if (json.isPresent()) {
                return json.get();
            }
        }
        if (HunspellList.recognises(fileName, PlainList.sampleOf(contents))) {
            wish.refuseASecondColumn();
            return HunspellList.layout(contents);
        }
        if (wish.kind() == EntryKind.WORDS) {
            return TableFinder.layout(FileFormat.of(contents), wish);
        }
        String rows = contents;
        if (wish.kind() == EntryKind.CARDS) {
            rows = RankedLines.unranked(QuotedLines.unwrapped(contents));
        }
        FileFormat format = FileFormat.of(rows);
        boolean mayBeNotes = wish.kind() == EntryKind.CARDS
                && format.kind() == FileFormat.Kind.PLAIN
                && format.separator().isEmpty();
        if (format.kind() == FileFormat.Kind.MARKDOWN || (mayBeNotes && Page.recognises(fileName, contents))) {
            return MarkdownLayout.layout(Page.of(contents), wish);
        }
        return TableFinder.layout(format, wish);
    }

    /** Returns the same list, as one reading of what may be a table with some columns. */
    Layout offering(int columns, Optional<ColumnChoice> likelier) {
        ColumnChoice asAList = table.map(TableReading::choice).orElse(new ColumnChoice(0, OptionalInt.empty(), true));
        return new Layout(
                entries, remarks, oddLines, Optional.of(new TableReading(asAList, columns, true, likelier)), false);
    }

    /** Returns the same layout, for a file that has some more lines that are no cards. */
    Layout skipping(List<String> notes) {
        return new Layout(entries, remarks, () -> oddLines.get().withNotes(notes), table, countsEmptyEntries);
    }

    /** Returns this table with the rows of some later ones. */
    Layout followedBy(List<Layout> later, boolean inDoubt) {
        List<Layout> all = Lists.joined(List.of(this), later);
        return new Layout(
                action -> all.forEach(layout -> layout.entries.forEach(action)),
                Lists.plus(remarks, LayoutSays.SEVERAL_TABLES),
                () -> oddLines.get()
                        .followedBy(later.stream()
                                .map(layout -> layout.oddLines.get())
                                .toList()),
                table.map(first -> new TableReading(first.choice(), first.columns(), first.inDoubt() || inDoubt)),
                countsEmptyEntries);
    }

    /** Adds to the refusal of a deck what the player can do about it. */
    public Message withRemedy(Message refusal) {
        int columns = table.map(TableReading::columns).orElse(1);
        if (columns > 1) {
            return LayoutSays.TRY_ANOTHER_COLUMN.with(refusal, As.count(columns));
        }
        return LayoutSays.WRITE_A_CARD_ON_EACH_LINE.with(refusal);
    }

    private static boolean startsLikeJson(String text) {
        String start = Text.strip(FirstLines.startOf(text));
        return start.startsWith("[") || start.startsWith("{");
    }

    public Entries entries() {
        return entries;
    }

    public Optional<TableReading> table() {
        return table;
    }

    /** Hands over every entry, and then returns whole sentences about how the file was read. */
    public List<Message> read(Reader reader, BiConsumer<String, String> action) {
        OddLines odd = oddLines.get();
        Set<String> quoted = reader == Reader.PLAYER ? odd.quotedWords() : Set.of();
        Set<String> secret = new HashSet<>();
        BitSet lengths = new BitSet();
        quoted.forEach(word -> lengths.set(word.length()));
        AtomicInteger empty = new AtomicInteger();
        entries.forEach((entry, clue) -> {
            if (countsEmptyEntries && entry.isEmpty()) {
                empty.incrementAndGet();
            }
            boolean mayBeQuoted = !quoted.isEmpty() && mayHaveKeyWordOf(lengths, entry);
            if (mayBeQuoted && quoted.contains(keyWord(entry))) {
                secret.add(keyWord(entry));
            }
            action.accept(entry, clue);
        });
        List<Message> onOddLines = odd.remarks(secret);
        if (empty.get() > 0) {
            onOddLines = Lists.plus(onOddLines, LayoutSays.ROWS_WITHOUT_AN_ENTRY.with(As.count(empty.get())));
        }
        return Lists.joined(onOddLines, remarks);
    }

    /** Names the odd lines one by one, but only for the file's author. */
    public List<Message> listOddLines(Reader reader) {
        if (reader != Reader.AUTHOR) {
            return List.of();
        }
        List<String> cluesAlone = new ArrayList<>();
        entries.forEach((entry, clue) -> {
            if (entry.isEmpty() && !clue.isEmpty()) {
                cluesAlone.add(clue);
            }
        });
        return oddLines.get().listed(cluesAlone);
    }

    /** Most of a file's millions of entries are only Latin letters and spaces, and are ruled out by a word's length alone. */
    private static boolean mayHaveKeyWordOf(BitSet lengths, String entry) {
        int longest = 0;
        int startOfWord = 0;
        for (int i = 0; i < entry.length(); i++) {
            char c = entry.charAt(i);
            if (c == ' ') {
                startOfWord = i + 1;
            } else if (Letters.isLetter(c) || (c < Alphabet.FIRST_LOOSE_ACCENT && Character.isLetter(c))) {
                longest = Math.max(longest, i + 1 - startOfWord);
            } else {
                return true;
            }
        }
        return lengths.get(longest) || entry.length() > Headings.LONGEST_HEADING;
    }

    /** An entry is given away by its longest word, even without its article. */
    private static String keyWord(String entry) {
        if (Letters.allLetters(entry)) {
            return Letters.lower(entry);
        }
        return Headings.wordsOf(Notes.without(entry)).stream()
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }
}
