package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terminalwordle.base.Text;
import terminalwordle.messages.Message;

/**
 * Decides whether a file is a deck of cards, by a rule that a teacher can predict: a file with the same separator on its
 * lines is a table. The manual states the rule in full.
 */
final class DeckRule {
    private static final int ROWS_JUDGED = 200;

    /** A separator gives way to one of lower precedence only if that is on this much more of the lines. */
    private static final double CLEARLY_MORE = 0.1;

    private static final Pattern ARTICLE = Pattern.compile(
            "(?iu)(?:(?:der|die|das|eine?|le|la|les|une?|el|los|las|una|uno|il|lo|gli|the|an?|to|de|het|os?|as|uma?|en|ett)\\s+|l['’])\\p{L}.*");

    /** After a German noun and a comma, this is its plural and no clue. */
    private static final Pattern PLURAL = Pattern.compile("(?:[-–¨\"]|die\\s).*");

    private final String text;
    private final Wish wish;

    DeckRule(String text, Wish wish) {
        this.text = text;
        this.wish = wish;
    }

    /** Returns the table that the text is, if it is one. */
    Optional<DeckTable> table() {
        Optional<AnkiLines> anki = AnkiLines.of(text);
        if (anki.isPresent()) {
            return Optional.of(DeckTable.exported(
                    () -> Separator.spreadsheetRows(text, anki.get().separator()), anki.get(), wish));
        }
        Optional<Separator> found = separator();
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Separator separator = found.get();
        DeckTable table = DeckTable.of(() -> separator.rows(text), separator.joint(), wish);
        if (table.hasHeader() || wish.column().isPresent()) {
            return Optional.of(table);
        }
        boolean commas = separator == Separator.COMMA;
        if (commas && (wish.kind() == EntryKind.PHRASES || table.mostSecondCellsMatch(PLURAL))) {
            return Optional.empty();
        }
        if (lines().limit(2).count() < 2 || table.isGridOfWords()) {
            return Optional.empty();
        }
        return Optional.of(table);
    }

    private Optional<Separator> separator() {
        Optional<Separator> best = Optional.empty();
        double bestShare = 0;
        for (Separator separator : Separator.values()) {
            double share = shareOfRowsCut(separator);
            if (share > 0.5 && share > bestShare + CLEARLY_MORE) {
                best = Optional.of(separator);
                bestShare = share;
            }
        }
        return best;
    }

    /** The titles at the top are not counted, as long as two rows are left below them. */
    private double shareOfRowsCut(Separator separator) {
        List<Boolean> cut = separator
                .rows(text)
                .limit(ROWS_JUDGED)
                .map(row -> Cells.filled(row).size() > 1)
                .toList();
        int titles = Math.min(cut.indexOf(true), DeckTable.MOST_TITLES);
        if (titles < 0) {
            return 0;
        }
        if (cut.size() - titles < 2) {
            titles = 0;
        }
        return (double) Collections.frequency(cut, true) / (cut.size() - titles);
    }

    private Stream<String> lines() {
        return text.lines()
                .map(line -> Cells.trimmed(line, Cells.SEPARATORS))
                .filter(line -> !line.isEmpty() && !line.startsWith("#"));
    }

    static boolean startsWithArticle(String entry) {
        return ARTICLE.matcher(Cells.unquotedPhrase(Cells.unnumbered(entry))).matches();
    }

    /** Takes each line whole, if the player has asked for that or if the lines start with articles. The first may be a title. */
    Optional<Layout> wholeLines() {
        List<String> sample = lines().limit(ROWS_JUDGED).toList();
        long withArticles = sample.stream().filter(DeckRule::startsWithArticle).count();
        boolean articles = withArticles >= 2 && 2 * withArticles > sample.size();
        boolean asked =
                wish.column().equals(Optional.of("1")) && sample.stream().noneMatch(line -> line.matches(".*\\s\\d+"));
        if (!articles && !asked) {
            return Optional.empty();
        }
        boolean titled = sample.size() > 1
                && (Headings.isTitle(sample.get(0))
                        || (withArticles == sample.size() - 1
                                && !startsWithArticle(sample.get(0))
                                && sample.get(0).contains(" ")));
        List<Message> remarks = new ArrayList<>(List.of(LayoutSays.EACH_LINE_IS_AN_ENTRY));
        if (titled) {
            remarks.add(LayoutSays.TITLE_SKIPPED);
        }
        int skipped = titled ? 1 : 0;
        return Optional.of(new Layout(
                action -> lines().skip(skipped)
                        .forEach(line -> action.accept(Cells.unquotedPhrase(Cells.unnumbered(line)), "")),
                remarks));
    }

    /** Says how else a text that was read as a list might have been meant. */
    List<Message> doubtsAboutAList() {
        if (lines().limit(2).count() < 2) {
            return List.of();
        }
        if (separator().isPresent()) {
            if (wish.kind() == EntryKind.PHRASES) {
                return List.of(LayoutSays.EACH_LINE_IS_A_SECRET);
            }
            return List.of(LayoutSays.EVERY_COLUMN_TAKEN);
        }
        boolean severalWords =
                lines().limit(ROWS_JUDGED).skip(1).anyMatch(line -> Cells.countWords(Text.before(line, '#')) > 1);
        if (severalWords && wish.kind() == EntryKind.CARDS) {
            return List.of(LayoutSays.EACH_WORD_IS_A_CARD);
        }
        return List.of();
    }
}
