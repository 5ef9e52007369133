package terminalwordle.words.cells;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import terminalwordle.base.Text;

/** The lines at the start of a file, in which its separator is looked for. Quoted cells and comments are left out. */
public final class FirstLines {
    public static final int MOST_ROWS = 200;
    public static final int MOST_TITLES = 3;

    private static final int MOST_CHARACTERS = 262_144;
    private static final int MOST_LINES = 1000;

    /** A separator gives way to one of lower precedence only if that is on this much more of the lines. */
    private static final double CLEARLY_MORE = 0.1;

    private static final double HALF = 0.5;
    private static final double A_QUARTER = 0.25;
    private static final double NEARLY_ALL = 0.9;

    /** Fewer lines than this may share a common sign by chance. */
    private static final int FEWEST_PAIRS = 4;

    private static final int LINES_AT_THE_TOP = 10;

    private static final String QUOTED_CELL = "(?m)(^|[\t;,|]) *+\"(?:[^\"]++|\"\")*+\"(?= *+(?:$|[-–—=:\t;,|]))";

    private final List<String> lines;

    public FirstLines(String text) {
        String start = startOf(text);
        if (start.contains("\"")) {
            start = start.replaceAll(QUOTED_CELL, "$1\"x\"");
        }
        lines = start.lines()
                .map(FirstLines::withoutCommentOrPadding)
                .filter(line -> !Cells.isBlankOrRule(line))
                .limit(MOST_ROWS)
                .toList();
    }

    /** A file may have millions of words, so only this much of it is judged. */
    public static String startOf(String text) {
        String start = text.substring(0, Math.min(text.length(), MOST_CHARACTERS));
        return start.lines().limit(MOST_LINES).collect(Collectors.joining("\n"));
    }

    private static String withoutCommentOrPadding(String line) {
        String stripped = Text.strip(line);
        if (stripped.startsWith("#")) {
            return "";
        }
        return Cells.trimmed(stripped, Cells.SEPARATORS);
    }

    /** Returns the separators that are on most lines, and on nearly as many as any other, in order of precedence. */
    public List<Separator> commonestSeparators() {
        // The keys are patterns, because Java is slow to work out a record's first hash code.
        Map<String, Double> shares = new HashMap<>();
        Separator.USUAL.forEach(separator -> shares.put(separator.pattern(), shareWith(separator.pattern())));
        List<Separator> all = new ArrayList<>(Separator.USUAL);
        // Nothing can outdo a tab on every line, and most decks have one.
        if (!isSingle() && shareWith(Separator.TAB.pattern()) < 1) {
            addOwnSeparators(all);
            List<String> unnumbered = unnumbered();
            all.forEach(separator -> shares.computeIfAbsent(separator.pattern(), own -> shareOf(unnumbered, own)));
        }
        double enough = Math.max(HALF, Collections.max(shares.values()) - CLEARLY_MORE);
        shares.values().removeIf(share -> share <= HALF || share < enough);
        return all.stream()
                .filter(separator -> shares.containsKey(separator.pattern()))
                .toList();
    }

    private void addOwnSeparators(List<Separator> all) {
        int afterColon = placeOf(Separator.SPACED_COLON) + 1;
        all.addAll(afterColon, DictionaryLines.SEPARATORS);
        all.addAll(afterColon, List.of(OwnSigns.LOOSE_DASH, OwnSigns.SPACES));
        List<String> unnumbered = unnumbered();
        Optional<String> signs = OwnSigns.commonest(unnumbered).filter(this::mayPartColumns);
        if (signs.isPresent()) {
            int place = OwnSigns.isUnmistakable(signs.get()) ? placeOf(Separator.SPACED_DASH) : all.size();
            all.add(place, OwnSigns.separator(signs.get(), unnumbered));
        }
    }

    private boolean mayPartColumns(String signs) {
        return !OwnSigns.mayBeInAWord(signs) || (signs.equals("-") && hyphensPartPhrases());
    }

    private static int placeOf(Separator usual) {
        return Separator.USUAL.stream().map(Separator::pattern).toList().indexOf(usual.pattern());
    }

    /** A list of compounds has a hyphen on every line too, but few spaces. */
    private boolean hyphensPartPhrases() {
        List<String> unnumbered = unnumbered();
        return lines.size() >= FEWEST_PAIRS
                && shareOf(unnumbered, "-") >= NEARLY_ALL
                && shareOf(unnumbered, " ") > A_QUARTER;
    }

    private List<String> unnumbered() {
        return lines.stream().map(Cells::unnumbered).toList();
    }

    /** Finds a plain separator that is on a good part of the lines, where most of the others are prose. */
    public Optional<Separator> separatorAmongProse() {
        List<String> unnumbered = unnumbered();
        List<Separator> plain = new ArrayList<>(List.of(Separator.TAB, Separator.SPACED_DASH, Separator.SPACED_COLON));
        OwnSigns.commonest(unnumbered)
                .filter(OwnSigns::isUnmistakable)
                .ifPresent(run -> plain.add(0, OwnSigns.separator(run, unnumbered())));
        for (Separator separator : plain) {
            List<String> others = unnumbered.stream()
                    .filter(Pattern.compile(separator.pattern()).asPredicate().negate())
                    .toList();
            int pairs = lines.size() - others.size();
            long prose =
                    others.stream().filter(line -> Cells.countWords(line) > 2).count();
            if (pairs >= FEWEST_PAIRS && pairs >= A_QUARTER * lines.size() && 2 * prose > others.size()) {
                return Optional.of(separator);
            }
        }
        return Optional.empty();
    }

    /** Finds the separator of a deck that was begun as pairs, and carried on as bare words. */
    public Optional<Separator> separatorAtTheTop() {
        List<String> top = lines.subList(0, Math.min(lines.size(), LINES_AT_THE_TOP));
        return Separator.USUAL.stream()
                .filter(separator -> top.size() == LINES_AT_THE_TOP && shareOf(top, separator.pattern()) >= NEARLY_ALL)
                .findFirst();
    }

    /** Finds where nearly every line could be cut, though each may as well be one entry. */
    public Optional<Separator> possibleSeparator() {
        List<String> unnumbered = unnumbered();
        List<Separator> possible = new ArrayList<>();
        OwnSigns.commonest(unnumbered).ifPresent(run -> possible.add(OwnSigns.separator(run, unnumbered())));
        possible.add(Separator.BEFORE_A_BRACKET);
        if (2 * unnumbered.stream().filter(LanguageMarks::startsWithArticle).count() < lines.size()) {
            possible.add(Separator.BETWEEN_SIDES);
        }
        return possible.stream()
                .filter(separator ->
                        lines.size() >= FEWEST_PAIRS && shareOf(unnumbered, separator.pattern()) >= NEARLY_ALL)
                .findFirst();
    }

    /** Tells whether most lines are parted as a spreadsheet parts them. */
    public boolean areCells() {
        return shareWith("\\S\t|\\||[;,][^\\s\\d]") > HALF;
    }

    public boolean isSingle() {
        return lines.size() < 2;
    }

    public boolean anyHas(Separator separator) {
        return shareWith(separator.pattern()) > 0;
    }

    public boolean halfHave(Separator separator) {
        return shareWith(separator.pattern()) >= HALF;
    }

    /** Tells whether most lines have a quoted cell beside a comma, as only a spreadsheet writes them. */
    public boolean areQuotedBetweenCommas() {
        return shareWith("\",\\S|,\"") > HALF;
    }

    /** Tells whether most lines have a quoted cell beside a spreadsheet's separator. */
    public boolean haveQuotedCells() {
        return shareWith("\"x\"[\t;,]|[\t;,]\"x\"") > HALF;
    }

    /** Tells whether most lines are a word and a number, with a space between them, as in a frequency list. */
    public boolean areWordsWithNumbers() {
        return shareWith("^(?:\\S++ ++[\\d.]++|\\d++ ++\\S++)$") > HALF;
    }

    /** Quizlet can export a deck as one line, with a semicolon between its cards and a comma or a tab within each. */
    public boolean areCardsOnOneLine() {
        if (lines.isEmpty()) {
            return false;
        }
        List<String> parts = Text.split(lines.get(0), ';');
        long cards = parts.stream()
                .filter(part -> part.contains(",") || part.contains("\t"))
                .count();
        // A card's own line breaks are exported as they are, so further lines may follow, few of which start another
        // card.
        boolean oneRun = isSingle() || (cards >= FEWEST_PAIRS && shareWith(";") < HALF);
        return oneRun && 2 * cards > parts.size() && cards > 1;
    }

    private double shareWith(String pattern) {
        return shareOf(lines, pattern);
    }

    /** The titles at the top are not counted, as long as two lines are left below them. */
    private static double shareOf(List<String> lines, String pattern) {
        Pattern sought = Pattern.compile(pattern);
        List<Boolean> found = new ArrayList<>();
        for (String line : lines) {
            // In a list, a comment may follow a word, and its commas part nothing.
            int comment = pattern.contains("#") ? -1 : line.indexOf(" # ");
            found.add(sought.matcher(comment < 0 ? line : line.substring(0, comment))
                    .find());
        }
        int titles = Math.min(found.indexOf(true), MOST_TITLES);
        if (titles < 0) {
            return 0;
        }
        int counted = found.size() - titles < 2 ? found.size() : found.size() - titles;
        return (double) Collections.frequency(found, true) / counted;
    }
}
