package terminalwordle.words.lines;

import java.util.List;
import java.util.regex.Pattern;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.Separator;

/** Cuts a line on which the writer used another separator than on the rest. */
public final class OtherSeparator {
    private static final Pattern USUAL = Pattern.compile("\\t|\\s(?:[-–—=→|]|[-=]>)\\s|[;,=](?=\"?\\p{L})|:\\s");

    private OtherSeparator() {}

    /** Returns any other row as it is, and so a title such as {@code Week 2 - Trees}. */
    public static List<String> cut(List<String> row) {
        if (row.size() > 1 || Cells.isRemark(row.get(0))) {
            return row;
        }
        String line = Cells.unnumbered(row.get(0));
        List<String> sides = Separator.halves(line, USUAL);
        if (sides.size() == 1 || sides.stream().anyMatch(side -> Cells.countWords(side) == 0)) {
            return row;
        }
        String start = sides.get(0);
        boolean label = Character.isUpperCase(start.charAt(0))
                && (line.startsWith(start + ":") || Headings.roleOf(start).isPresent());
        boolean numbered = start.chars().anyMatch(Character::isDigit);
        boolean inBrackets = start.lastIndexOf('(') > start.lastIndexOf(')');
        if (label || numbered || inBrackets) {
            return row;
        }
        return List.of(start, Cells.unquotedPhrase(sides.get(1)));
    }
}
