package terminalwordle.games.wordle.notation;

import java.util.Map;
import java.util.Optional;
import terminalwordle.base.Mark;
import terminalwordle.base.ShareSquare;

/** The ways in which people write a colour: as a letter, a digit, a square or a word. They are read, and never shown. */
public final class ColourNames {
    private static final String GREEN = "g2";
    private static final String YELLOW = "y1";
    private static final String GRAY = ".bx-_0";

    /** Orange and blue are what the colour-blind mode has for green and yellow. */
    private static final Map<String, String> SYMBOLS_OF_WORDS = Map.of(
            "green", "g", "orange", "g", "yellow", "y", "blue", "y", "gray", ".", "grey", ".", "black", ".", "white",
            ".");

    private ColourNames() {}

    static Optional<Mark> ofSymbol(int symbol) {
        if (GREEN.indexOf(symbol) >= 0) {
            return Optional.of(Mark.GREEN);
        }
        if (YELLOW.indexOf(symbol) >= 0) {
            return Optional.of(Mark.YELLOW);
        }
        if (GRAY.indexOf(symbol) >= 0) {
            return Optional.of(Mark.GRAY);
        }
        return ofSquare(symbol);
    }

    private static Optional<Mark> ofSquare(int symbol) {
        for (ShareSquare square : ShareSquare.values()) {
            if (square.text().codePointAt(0) == symbol) {
                // A letter that was guessed is at least gray, which a light theme shares as a white square.
                return Optional.of(square.mark().best(Mark.GRAY));
            }
        }
        return Optional.empty();
    }

    /** Turns the name of a colour into its symbol, and leaves any other text as it is. */
    public static String asSymbols(String text) {
        return SYMBOLS_OF_WORDS.getOrDefault(text, text);
    }

    /** Returns a regular expression that matches the name of any colour. */
    public static String anyWord() {
        return "(?:" + String.join("|", SYMBOLS_OF_WORDS.keySet()) + ")";
    }
}
