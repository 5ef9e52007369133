package terminalwordle.words.markdown;

import java.util.List;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.LanguageNames;

/** Knows a table that conjugates or declines a word, and so has no meanings in it. */
@SuppressWarnings("NotAMessage")
public final class Paradigms {
    /** The persons or the cases of a language fit in this many rows. */
    private static final int MOST_ROWS = 9;

    private static final String FIRST_PERSON = "(?i)I|yo|je|j['’]|ich|io|eu|ik";

    private Paradigms() {}

    /** Its first column has the persons under no heading, or else the other columns are headed as singular, plural and the like. */
    public static boolean isOne(List<String> header, List<String> firstColumn) {
        if (header.size() < 2 || firstColumn.size() > MOST_ROWS) {
            return false;
        }
        String corner = header.get(0);
        List<String> others = Cells.filled(header.subList(1, header.size()));
        if (corner.isEmpty() && Cells.at(firstColumn, 0).matches(FIRST_PERSON)) {
            return !others.isEmpty() && others.stream().noneMatch(Paradigms::namesASide);
        }
        return !namesASide(corner) && others.size() > 1 && others.stream().allMatch(Labels::isGrammar);
    }

    private static boolean namesASide(String heading) {
        return Headings.namesWords(heading)
                || Headings.namesExplanations(heading)
                || LanguageNames.codeOf(heading).isPresent();
    }
}
