package terminalwordle.games.wordle.notation;

import java.util.List;
import java.util.regex.Pattern;
import terminalwordle.base.Text;

/**
 * Reads clues that a player gives letter by letter, as in {@code C gray, R yellow}. The only words that it knows are
 * those of {@link ColourNames}.
 */
public final class SpokenClues {
    private static final String TILE = "\\p{L}:?[ \\t]+" + ColourNames.anyWord() + "(?!\\p{L})";

    /** The tiles of one clue have commas between them, or else only spaces. A change from one to the other ends it, and so does a full stop. */
    private static final Pattern CLUE = Pattern.compile(
            "(?<!\\p{L})" + TILE + "(?:(?:,[ \\t]*" + TILE + "){1,19}|(?:[ \\t]+" + TILE + "){1,19})(?:\\.(?!\\S))?");

    private static final Pattern REPEATED_GUESS = Pattern.compile("(?<!\\p{L})(\\p{L}{2,20})\\s{1,4}\\1=");

    private SpokenClues() {}

    /** Rewrites each such clue in some lower-case text in the usual form, such as {@code crane=.gy..}. */
    public static String rewritten(String text) {
        String rewritten = CLUE.matcher(text).replaceAll(found -> usualForm(found.group()));
        // The guess may stand before its tiles too, as it does in a transcript.
        return REPEATED_GUESS.matcher(rewritten).replaceAll("$1=");
    }

    private static String usualForm(String spoken) {
        List<String> words = Text.split(spoken.replaceAll("[,:.\t]", " "), ' ');
        StringBuilder guess = new StringBuilder();
        StringBuilder colours = new StringBuilder();
        for (int i = 0; i < words.size(); i += 2) {
            guess.append(words.get(i));
            colours.append(ColourNames.asSymbols(words.get(i + 1)));
        }
        return guess + "=" + colours;
    }
}
