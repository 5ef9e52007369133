package terminalwordle.base;

import java.util.ArrayList;
import java.util.List;

/** Chooses the spaces at which a long line is broken. A command that a reader may want to copy stays on one line. */
public final class LineBreaks {
    private static final String PROGRAM = "wordle";

    /** A word that ends in one of these is the last of its clause. */
    private static final String PAUSES = ".,;:!?)";

    enum LongWords {
        CUT,
        KEPT_WHOLE
    }

    private LineBreaks() {}

    /** Breaks text into lines. A word that is longer than the width, such as a code or a path, gets a line of its own. */
    public static List<String> atSpaces(String text, int width) {
        return broken(text, width, LongWords.KEPT_WHOLE);
    }

    static List<String> broken(String text, int width, LongWords longWords) {
        List<String> lines = new ArrayList<>();
        int room = Math.max(1, width);
        int from = 0;
        while (text.length() - from > room) {
            int to = from + lastWithin(text.substring(from, from + room + 1), room);
            if (to <= from) {
                // The line has no space to break at.
                to = longWords == LongWords.CUT ? from + room : endOfWord(text, from + room);
            }
            lines.add(text.substring(from, to).stripTrailing());
            from = to;
            while (from < text.length() && text.charAt(from) == ' ') {
                from++;
            }
        }
        if (from < text.length()) {
            lines.add(text.substring(from));
        }
        return lines;
    }

    private static int endOfWord(String text, int inside) {
        int space = text.indexOf(' ', inside);
        return space < 0 ? text.length() : space;
    }

    private static int indentOf(String text) {
        return text.length() - text.stripLeading().length();
    }

    /**
     * Returns the last space at which a line of this width may end, or -1 if there is none. Nothing marks where a command
     * ends, so it takes the rest of its clause with it to the next line.
     */
    public static int lastWithin(String text, int width) {
        int last = text.lastIndexOf(' ', width);
        int chosen = last;
        int end = last;
        while (end > 0) {
            int before = text.lastIndexOf(' ', end - 1);
            String word = text.substring(before + 1, end);
            if (endsAClause(word)) {
                break;
            }
            boolean optionBeforeItsValue = end == last && word.startsWith("--");
            // What starts the line already would gain no room on the next.
            boolean startsTheLine = before < indentOf(text);
            if ((startsACommand(word) || optionBeforeItsValue) && !startsTheLine) {
                chosen = before;
            }
            end = before;
        }
        return chosen;
    }

    /** A clue such as {@code crane=.gy..} ends in a dot too, but only as part of a command. */
    private static boolean endsAClause(String word) {
        return word.length() > 1 && !word.contains("=") && PAUSES.indexOf(word.charAt(word.length() - 1)) >= 0;
    }

    private static boolean startsACommand(String word) {
        String bare = word;
        if (word.startsWith("‘") || word.startsWith("'") || word.startsWith("(")) {
            bare = word.substring(1);
        }
        boolean colonCommand = bare.length() > 1 && bare.charAt(0) == ':' && Letters.isLetter(bare.charAt(1));
        return colonCommand || bare.equals(PROGRAM);
    }
}
