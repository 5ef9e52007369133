package terminalwordle.words.lines;

import java.util.List;
import java.util.regex.Pattern;
import terminalwordle.words.cells.FirstLines;

/** Drops the bare number with which a list of the commonest words starts each line, as in {@code 4 con with}. */
public final class RankedLines {
    private static final String RANK = "(?m)^\\d{1,5} ++(?=\\p{L})";

    /** In a deck of numerals the number is the clue, and a single word follows it. */
    private static final String RANKED_PAIR = RANK + "\\S++\\s++\\S.*";

    private static final int FEWEST_LINES = 10;
    private static final double NEARLY_ALL = 0.9;

    private RankedLines() {}

    /** Returns any other text as it is. */
    public static String unranked(String text) {
        List<String> lines =
                FirstLines.startOf(text).lines().filter(line -> !line.isBlank()).toList();
        // One line below any titles rules out most decks, before a pattern is compiled.
        if (lines.size() < FEWEST_LINES
                || !Character.isDigit(lines.get(FEWEST_LINES - 1).charAt(0))) {
            return text;
        }
        List<String> ranks = lines.stream()
                .filter(Pattern.compile(RANKED_PAIR).asMatchPredicate())
                .map(line -> line.substring(0, line.indexOf(' ')))
                .toList();
        if (countSuccessors(ranks) < NEARLY_ALL * (lines.size() - 1)) {
            return text;
        }
        return text.replaceAll(RANK, "");
    }

    /** Numbers that belong to their phrases, as in "2 cups of flour", do not count up. */
    private static int countSuccessors(List<String> ranks) {
        int count = 0;
        for (int index = 1; index < ranks.size(); index++) {
            if (Integer.parseInt(ranks.get(index)) == Integer.parseInt(ranks.get(index - 1)) + 1) {
                count++;
            }
        }
        return count;
    }
}
